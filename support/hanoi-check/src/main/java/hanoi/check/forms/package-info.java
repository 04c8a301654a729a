/**
 * The forms: the ways in which an answer lays out its moves. Internal.
 *
 * <p>{@link hanoi.check.forms.Form#ALL} lists the four: {@code BracketedLists}, {@code Positions},
 * {@code NumberedSteps} and {@code RepeatedLines}. Each finds {@link hanoi.check.forms.Candidate}s,
 * and has them replayed. The other classes here serve one of those four.
 */
package hanoi.check.forms;
