/**
 * Reads an answer, by running the stages in order. Each is a function of the one before, in a
 * package of its own. Internal.
 *
 * <p>Take this answer to two disks:
 *
 * <pre>
 * How many disks? Move disk 1 from X to Y
 * Move disk 2 from X to Z
 * Move disk 1 from Y
 * </pre>
 *
 * <ol>
 *   <li>{@code text} drops what tags hide, and makes tokens of what is left.
 *   <li>{@code scan} turns the lines into events, by their form alone. Here {@code reply} knows the
 *       wording; if it did not, {@code printout} would learn it. Line 1 ends in the same wording,
 *       so the events are two moves, and then that the text breaks off.
 *   <li>{@code attempt} divides the events into attempts, and chooses one. X, Y and Z are
 *       consecutive letters, so they are the pegs in that order.
 *   <li>{@code replay} plays 1 to 2 and 1 to 3. Had the text been too long to hold, {@code stream}
 *       would have added the rest.
 *   <li>{@code report} finds the answer unfinished, with one move to go.
 * </ol>
 */
package hanoi.check.answer;
