package hanoi.grade.generate;

import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The set of puzzles that {@code generate} may choose from. They share a template's disks, pegs and
 * rules, and its start or goal if that is fixed.
 *
 * <p>A puzzle's two <em>ends</em> are its start and its goal. The <em>anchor</em> is the start if
 * only that is fixed, and otherwise the goal. The other end is the <em>free</em> end. The
 * <em>loose</em> disks are the smallest few, which may lie on different pegs at the two ends.
 */
final class PuzzleSpace {
  /**
   * How often to look for a renaming of the pegs that keeps the rules, before keeping the names.
   */
  private static final int RENAMING_TRIES = 30;

  private final Puzzle template;
  private final Fixed fixed;
  private final Random random;

  PuzzleSpace(Puzzle template, Fixed fixed, Random random) {
    this.template = template;
    this.fixed = fixed;
    this.random = random;
  }

  int disks() {
    return template.disks();
  }

  int pegs() {
    return template.pegs();
  }

  Fixed fixed() {
    return fixed;
  }

  private boolean isAnchorFixed() {
    return fixed != Fixed.NEITHER;
  }

  private Position anchorOf(Puzzle puzzle) {
    return fixed == Fixed.START ? puzzle.start() : puzzle.goal();
  }

  private Position freeEndOf(Puzzle puzzle) {
    return fixed == Fixed.START ? puzzle.goal() : puzzle.start();
  }

  /**
   * The number of positions. It is exact while it is small, and is capped so that its square is
   * finite.
   */
  double positions() {
    return Math.min(1e100, Math.pow(pegs(), disks()));
  }

  double size() {
    return isAnchorFixed() ? positions() : positions() * positions();
  }

  /**
   * The puzzle with a given index, from 0 to below {@link #size}. Each block of {@link #positions}
   * indexes shares one anchor.
   */
  Puzzle get(int index) {
    int positions = (int) positions();
    return puzzle(
        numbered(index % positions),
        isAnchorFixed() ? anchorOf(template) : numbered(index / positions));
  }

  private Position numbered(int index) {
    return position(disk -> 1 + index / (int) Math.pow(pegs(), disk - 1.0) % pegs());
  }

  /** A random puzzle with the given number of loose disks. */
  Puzzle random(int loose) {
    Position anchor = isAnchorFixed() ? anchorOf(template) : position(disk -> anyPeg());
    return puzzle(position(disk -> disk > loose ? anchor.pegOf(disk) : anyPeg()), anchor);
  }

  /**
   * A puzzle whose loose disks form a tower on peg {@code from} at the free end, and on peg {@code
   * to} at an anchor that is not fixed.
   */
  Puzzle towers(int loose, int from, int to) {
    Position anchor =
        isAnchorFixed() ? anchorOf(template) : position(disk -> disk > loose ? anyPeg() : to);
    return puzzle(position(disk -> disk > loose ? anchor.pegOf(disk) : from), anchor);
  }

  /** The same puzzle, but with one loose disk put on a random peg at one end. */
  Puzzle varied(Puzzle puzzle, int loose) {
    int moved = 1 + random.nextInt(loose);
    boolean atFreeEnd = isAnchorFixed() || random.nextBoolean();
    Position end = atFreeEnd ? freeEndOf(puzzle) : anchorOf(puzzle);
    Position other = position(disk -> disk == moved ? anyPeg() : end.pegOf(disk));
    return atFreeEnd ? puzzle(other, anchorOf(puzzle)) : puzzle(freeEndOf(puzzle), other);
  }

  /**
   * The same puzzle with its pegs renamed at random, so that a solver's habit of choosing low pegs
   * does not show.
   */
  Puzzle renamed(Puzzle puzzle) {
    Position free = freeEndOf(puzzle);
    Position anchor = anchorOf(puzzle);
    List<Integer> names = new ArrayList<>(IntStream.rangeClosed(1, pegs()).boxed().toList());
    for (int tries = 0; tries < RENAMING_TRIES; tries++) {
      Collections.shuffle(names, random);
      if (isAnchorFixed()) { // a tower's peg keeps its name, which spares most tries
        Collections.swap(names, anchor.pegOfLargest() - 1, names.indexOf(anchor.pegOfLargest()));
      }
      Position newAnchor = position(disk -> names.get(anchor.pegOf(disk) - 1));
      if (keepsRules(names) && (!isAnchorFixed() || newAnchor.equals(anchor))) {
        return puzzle(position(disk -> names.get(free.pegOf(disk) - 1)), newAnchor);
      }
    }
    return puzzle(free, anchor);
  }

  private boolean keepsRules(List<Integer> names) {
    Rules rules = template.rules();
    for (int from = 1; from <= pegs() && !rules.isStandard(); from++) {
      for (int to = 1; to <= pegs(); to++) {
        if (rules.allows(from, to) != rules.allows(names.get(from - 1), names.get(to - 1))) {
          return false;
        }
      }
    }
    return true;
  }

  private int anyPeg() {
    return 1 + random.nextInt(pegs());
  }

  private Puzzle puzzle(Position free, Position anchor) {
    return (fixed == Fixed.START ? Puzzle.between(anchor, free) : Puzzle.between(free, anchor))
        .under(template.rules());
  }

  private Position position(IntUnaryOperator pegOf) {
    Position.Builder position = Position.builder(disks(), pegs());
    for (int disk = disks(); disk > 0; disk--) {
      position.put(disk, pegOf.applyAsInt(disk));
    }
    return position.build();
  }
}
