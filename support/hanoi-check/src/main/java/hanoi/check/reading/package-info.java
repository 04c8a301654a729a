/**
 * Finds the answer in a visible text. Internal.
 *
 * <pre>
 * visible text → forms find candidates → each is replayed → one is chosen → objections → verdict
 * </pre>
 *
 * <p>{@code TextReader} takes those steps in order. A new layout of moves is a new class in the
 * package {@code forms}. If the reader trusts an answer that it should refuse, add or change an
 * objection, in the package {@code objections}. After a refusal, {@code Advice} looks for an option
 * that would help.
 */
package hanoi.check.reading;
