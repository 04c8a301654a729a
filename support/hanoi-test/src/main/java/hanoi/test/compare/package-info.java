/**
 * The command {@code compare}. For each solver, {@code TrialProcess} starts a JVM, in which a
 * {@code Trial} checks and times the solver and yields a {@code Row}. {@code Disagreements} then
 * holds the rows' counts against each other, and {@code RowWriter} prints the rows.
 */
package hanoi.test.compare;
