/**
 * Checks answers: {@link hanoi.check.Checker} reads one and gives a {@link hanoi.check.Report}.
 * This package is stable, as {@code hanoi.api} is. The wording of messages and notes is not.
 *
 * <p>The packages below this one are internal. In the order in which an answer passes through them:
 *
 * <ol>
 *   <li>{@code text} hides a model's reasoning, and splits the lines into tokens.
 *   <li>{@code notation} parses the moves on one line, and {@code guessing} guesses unknown
 *       wordings.
 *   <li>{@code forms} gathers moves into candidates for the answer.
 *   <li>{@code reading} chooses one candidate. Start there to read the code.
 *   <li>{@code objections} may refuse the choice, with the help of {@code evidence}.
 *   <li>{@code replay} plays the moves, and measures them against the solvers.
 *   <li>{@code stream} follows an answer that is too long to hold.
 * </ol>
 */
package hanoi.check;
