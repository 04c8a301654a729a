/**
 * The commands {@code check} and {@code grade}. Internal.
 *
 * <p>In {@code grade}, {@code RowReader} turns a file into rows, and {@code RowLayout} finds the
 * attempts in each row. {@code Grader} checks each attempt, and an {@code OutcomeWriter} prints the
 * outcome.
 */
package hanoi.grade;
