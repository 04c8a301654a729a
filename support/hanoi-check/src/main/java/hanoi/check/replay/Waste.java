package hanoi.check.replay;

import hanoi.api.Move;
import hanoi.api.Position;

/**
 * The first legal move that does not bring the goal nearer.
 *
 * @param move its number, from 1
 * @param before the position in which it was made
 */
public record Waste(long move, long line, Move made, Position before) {}
