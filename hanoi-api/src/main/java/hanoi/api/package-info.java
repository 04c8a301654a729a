/**
 * The Tower of Hanoi, its rules, and the three services that work on it. What the manual shows of
 * this package keeps working in later releases.
 *
 * <p>Data flows one way: a {@link hanoi.api.Puzzle} goes to a {@link hanoi.api.Solver}, whose
 * {@link hanoi.api.Solution} plays into a {@link hanoi.api.MoveSink}. The {@link
 * hanoi.api.Catalogue} finds solvers, sinks and each {@link hanoi.api.Judge} with {@link
 * java.util.ServiceLoader}.
 *
 * <p>Disks count from 1, the smallest. Pegs count from 1. Nothing here takes or returns null. The
 * wording of messages and of {@code toString} is not stable, unless a method says so. Interfaces
 * may gain methods, always with a default.
 */
package hanoi.api;
