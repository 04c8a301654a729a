/**
 * The commands {@code check} and {@code grade}. Internal.
 *
 * <p>In {@code grade}, {@code RowReader} turns a file into rows, and {@code RowValues} finds the
 * replies in each row. {@code Grader} checks each reply, and an {@code OutcomeWriter} prints the
 * outcome.
 */
package hanoi.grade;
