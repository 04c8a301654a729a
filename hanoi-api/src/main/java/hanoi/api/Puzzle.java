package hanoi.api;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A start, a goal and {@link Rules}. Every factory gives the standard rules: move one top disk at a
 * time, to any other peg, and never onto a smaller disk. A puzzle is immutable, compared by value,
 * and always solvable.
 */
public final class Puzzle {
  private final Position start;
  private final Position goal;
  private final boolean anyTower;
  private final int barredPeg; // where any tower will do: the one peg on which it will not, or 0
  private final Rules rules;

  private Puzzle(Position start, Position goal, boolean anyTower, int barredPeg, Rules rules) {
    checkSame("disks", start.disks(), goal.disks());
    checkSame("pegs", start.pegs(), goal.pegs());
    this.start = start;
    this.goal = goal;
    this.anyTower = anyTower;
    this.barredPeg = barredPeg;
    this.rules = rules;
  }

  private static void checkSame(String what, int inStart, int inGoal) {
    if (inStart != inGoal) {
      throw new IllegalArgumentException(
          "the start has " + inStart + " " + what + " but the goal has " + inGoal + " " + what);
    }
  }

  /**
   * Asks for the textbook puzzle: a tower from peg 1 to peg 3 of three.
   *
   * @param disks from 0 to {@link Position#MAX_TOWER_DISKS}
   * @throws IllegalArgumentException if {@code disks} is out of range
   */
  public static Puzzle tower(int disks) {
    return tower(disks, 1, 3, 3);
  }

  /**
   * Asks for a tower to be moved.
   *
   * @param disks from 0 to {@link Position#MAX_TOWER_DISKS}
   * @param from the peg on which it starts
   * @param to the peg on which it ends, which may be the same
   * @param pegs the number of pegs
   * @throws IllegalArgumentException if an argument is out of range
   */
  public static Puzzle tower(int disks, int from, int to, int pegs) {
    return between(Position.tower(disks, from, pegs), Position.tower(disks, to, pegs));
  }

  /**
   * Asks for the way from one position to another.
   *
   * @throws IllegalArgumentException if the two differ in their number of disks or pegs
   */
  public static Puzzle between(Position start, Position goal) {
    return new Puzzle(start, goal, false, 0, Rules.standard(start.pegs()));
  }

  /**
   * Asks for all disks to be collected on a given peg.
   *
   * @param peg where the tower must end
   * @throws IllegalArgumentException if there is no such peg
   */
  public static Puzzle gather(Position start, int peg) {
    return between(start, Position.tower(start.disks(), peg, start.pegs()));
  }

  /**
   * Asks for all disks to be collected on any peg. The nearest tower is always on the peg of the
   * largest disk: a way that moves that disk gets shorter by leaving out the move and swapping its
   * two pegs from there on.
   *
   * @return a puzzle whose {@link #goal()} is the nearest tower, and which any tower solves
   */
  public static Puzzle gather(Position start) {
    return towerAnywhereBut(0, start);
  }

  /**
   * Asks for a tower to be moved to any peg but the one on which it starts.
   *
   * @param disks from 0 to {@link Position#MAX_TOWER_DISKS}
   * @param from the peg on which it starts
   * @param pegs the number of pegs
   * @return a puzzle whose {@link #goal()} is the tower on the last of the other pegs
   * @throws IllegalArgumentException if an argument is out of range
   */
  public static Puzzle towerToAnyOtherPeg(int disks, int from, int pegs) {
    return towerAnywhereBut(disks == 0 ? 0 : from, Position.tower(disks, from, pegs));
  }

  private static Puzzle towerAnywhereBut(int barredPeg, Position start) {
    int pegs = start.pegs();
    int lastOther = barredPeg == pegs ? pegs - 1 : pegs;
    int peg = start.pegOfLargest() == barredPeg ? lastOther : start.pegOfLargest();
    return new Puzzle(start, gather(start, peg).goal, true, barredPeg, Rules.standard(pegs));
  }

  /**
   * {@return puzzles of which the shortest is as short as this one} That is this puzzle alone,
   * unless it asks for {@linkplain #towerToAnyOtherPeg any other peg} and its largest disk has yet
   * to follow the rest. Only a solver can then tell which peg is nearest, so there is a puzzle for
   * each.
   */
  public List<Puzzle> alternatives() {
    if (barredPeg == 0 || start.pegOfLargest() != barredPeg || start.isTower()) {
      return List.of(this);
    }
    return IntStream.rangeClosed(1, pegs())
        .filter(peg -> peg != barredPeg)
        .mapToObj(peg -> gather(start, peg))
        .toList();
  }

  /**
   * Asks the same under other rules.
   *
   * @param rules for as many pegs as this puzzle has
   * @throws IllegalArgumentException if the rules have another number of pegs, or if any tower will
   *     do and they are not the standard ones, since then the nearest tower would take a search
   */
  public Puzzle under(Rules rules) {
    if (rules.pegs() != pegs()) {
      throw new IllegalArgumentException(
          "the rules have " + rules.pegs() + " pegs but the puzzle has " + pegs());
    }
    if (anyTower && !rules.isStandard()) {
      throw new IllegalArgumentException("these rules need a definite goal, not any tower");
    }
    return new Puzzle(start, goal, anyTower, barredPeg, rules);
  }

  /** {@return which peg may send a disk to which} */
  public Rules rules() {
    return rules;
  }

  /** {@return the first position} */
  public Position start() {
    return start;
  }

  /**
   * {@return the position that a solver must reach; where any tower will do, see {@link
   * #alternatives}}
   */
  public Position goal() {
    return goal;
  }

  /** {@return the number of disks} */
  public int disks() {
    return start.disks();
  }

  /** {@return the number of pegs} */
  public int pegs() {
    return start.pegs();
  }

  /** {@return whether the start and the goal are both towers} */
  public boolean isTowerToTower() {
    return start.isTower() && goal.isTower();
  }

  /**
   * Asks the same from another start. A position solves this puzzle exactly when it is the {@link
   * #goal()} of the result.
   *
   * @return what remains to be done from there
   * @throws IllegalArgumentException if it has another number of disks or pegs
   */
  public Puzzle startingFrom(Position position) {
    Puzzle toSameGoal = new Puzzle(position, goal, false, 0, rules);
    return anyTower ? towerAnywhereBut(barredPeg, position) : toSameGoal;
  }

  /**
   * {@return whether moves that end on a position have solved this puzzle}
   *
   * @param position one with as many disks and pegs
   */
  public boolean isSolvedBy(Position position) {
    return position.equals(startingFrom(position).goal);
  }

  @Override
  @SuppressWarnings("exports") // callers compile without JSpecify
  public boolean equals(@Nullable Object other) {
    return other instanceof Puzzle that
        && start.equals(that.start)
        && goal.equals(that.goal)
        && anyTower == that.anyTower
        && barredPeg == that.barredPeg
        && rules.equals(that.rules);
  }

  @Override
  public int hashCode() {
    return Objects.hash(start, goal, anyTower, barredPeg, rules);
  }

  @Override
  public String toString() {
    return start
        + " to "
        + (anyTower ? "any tower" : goal)
        + (barredPeg == 0 ? "" : " that is not on peg " + barredPeg)
        + (rules.isStandard() ? "" : " under the rules " + rules);
  }
}
