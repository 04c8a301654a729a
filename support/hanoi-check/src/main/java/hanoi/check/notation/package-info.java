/**
 * The ways in which a line, a list or a table holds moves. Nothing here plays a move. Internal.
 *
 * <p>To teach the reader a word, add the word to {@code Kind}. Lines and the entries of lists both
 * go through {@code MoveParser}.
 */
package hanoi.check.notation;
