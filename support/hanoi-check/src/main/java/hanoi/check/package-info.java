/**
 * Checks answers: {@link hanoi.check.Checker} reads one and gives a {@link hanoi.check.Report}.
 * This package is stable, as {@code hanoi.api} is. The wording of messages and notes is not.
 */
package hanoi.check;
