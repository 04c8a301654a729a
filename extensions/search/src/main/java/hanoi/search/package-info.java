/**
 * The solver that searches. Internal: reach it through the catalogue.
 *
 * <p>{@code SearchSolver} first cuts a puzzle down to its {@code MovingPart}, and then picks a
 * method:
 *
 * <ul>
 *   <li>{@code DistanceTable}, a plain breadth-first search, serves small puzzles, and other rules
 *       on any number of pegs but four.
 *   <li>{@code NearSearch}, a plain search from both ends, first gets a small budget for any large
 *       puzzle.
 *   <li>{@code GateSearch} serves four pegs under any rules, and {@code LayerSearch} any number
 *       under the standard ones. Both search from the two ends and do not record their paths, so
 *       {@code Bisection} recovers the moves.
 * </ul>
 */
package hanoi.search;
