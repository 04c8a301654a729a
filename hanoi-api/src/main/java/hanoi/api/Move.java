package hanoi.api;

/**
 * One move as a value. It is not checked: a {@link Referee} says whether it is legal.
 *
 * @param disk the disk, counted from 1, the smallest
 * @param from the peg that it leaves, counted from 1
 * @param to the peg that it goes to, counted from 1
 */
public record Move(int disk, int from, int to) {}
