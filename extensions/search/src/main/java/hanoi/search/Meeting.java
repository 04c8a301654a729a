package hanoi.search;

/**
 * Where the searches from the two ends met. Positions are packed as {@link Packing} says.
 *
 * @param distance the length of a shortest path
 * @param before a position on that path
 * @param after the next position on the path. If the searches met in a position and not in a move,
 *     it equals {@code before}, and is neither the start nor the goal.
 */
record Meeting(int distance, long before, long after) {}
