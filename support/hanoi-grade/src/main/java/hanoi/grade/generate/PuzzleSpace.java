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
 * All puzzles with the disks, pegs and rules of a model, and with its start or its goal if that is
 * fixed. Here the <em>anchor</em> is the end that may be fixed, and the other is the <em>free</em>
 * end.
 */
final class PuzzleSpace {
  /**
   * How often to look for a renaming of the pegs that keeps the rules, before keeping the names.
   */
  private static final int RENAMING_TRIES = 30;

  private final Puzzle model;
  private final Fixed fixed;
  private final Random random;

  PuzzleSpace(Puzzle model, Fixed fixed, Random random) {
    this.model = model;
    this.fixed = fixed;
    this.random = random;
  }

  int disks() {
    return model.disks();
  }

  int pegs() {
    return model.pegs();
  }

  Fixed fixed() {
    return fixed;
  }

  private boolean isAnchored() {
    return fixed != Fixed.NEITHER;
  }

  private Position anchorOf(Puzzle puzzle) {
    return fixed == Fixed.START ? puzzle.start() : puzzle.goal();
  }

  private Position freeEndOf(Puzzle puzzle) {
    return fixed == Fixed.START ? puzzle.goal() : puzzle.start();
  }

  /** Exact while it is small, and never infinite. */
  double positions() {
    return Math.min(1e100, Math.pow(pegs(), disks()));
  }

  double size() {
    return isAnchored() ? positions() : positions() * positions();
  }

  /** Numbers the puzzles of a small space. Those with one anchor come together. */
  Puzzle get(int index) {
    int positions = (int) positions();
    return puzzle(
        numbered(index % positions), isAnchored() ? anchorOf(model) : numbered(index / positions));
  }

  private Position numbered(int index) {
    return position(disk -> 1 + index / (int) Math.pow(pegs(), disk - 1.0) % pegs());
  }

  /** A puzzle in which all but so many of the smallest disks are in place. */
  Puzzle random(int loose) {
    Position anchor = isAnchored() ? anchorOf(model) : position(disk -> anyPeg());
    return puzzle(position(disk -> disk > loose ? anchor.pegOf(disk) : anyPeg()), anchor);
  }

  /** A puzzle with so many of the smallest disks as a tower at each end that is not fixed. */
  Puzzle towers(int loose, int from, int to) {
    Position anchor =
        isAnchored() ? anchorOf(model) : position(disk -> disk > loose ? anyPeg() : to);
    return puzzle(position(disk -> disk > loose ? anchor.pegOf(disk) : from), anchor);
  }

  /** The same puzzle, with one of so many of the smallest disks on a random peg at one end. */
  Puzzle varied(Puzzle puzzle, int loose) {
    int moved = 1 + random.nextInt(loose);
    boolean atFreeEnd = isAnchored() || random.nextBoolean();
    Position end = atFreeEnd ? freeEndOf(puzzle) : anchorOf(puzzle);
    Position other = position(disk -> disk == moved ? anyPeg() : end.pegOf(disk));
    return atFreeEnd ? puzzle(other, anchorOf(puzzle)) : puzzle(freeEndOf(puzzle), other);
  }

  /** The same puzzle with its pegs renamed at random, so that no solver's ties favour a peg. */
  Puzzle renamed(Puzzle puzzle) {
    Position free = freeEndOf(puzzle);
    Position anchor = anchorOf(puzzle);
    List<Integer> names = new ArrayList<>(IntStream.rangeClosed(1, pegs()).boxed().toList());
    for (int tries = 0; tries < RENAMING_TRIES; tries++) {
      Collections.shuffle(names, random);
      if (isAnchored()) { // a tower's peg keeps its name, which spares most tries
        Collections.swap(names, anchor.pegOfLargest() - 1, names.indexOf(anchor.pegOfLargest()));
      }
      Position newAnchor = position(disk -> names.get(anchor.pegOf(disk) - 1));
      if (keepsRules(names) && (!isAnchored() || newAnchor.equals(anchor))) {
        return puzzle(position(disk -> names.get(free.pegOf(disk) - 1)), newAnchor);
      }
    }
    return puzzle(free, anchor);
  }

  private boolean keepsRules(List<Integer> names) {
    Rules rules = model.rules();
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
        .under(model.rules());
  }

  private Position position(IntUnaryOperator pegOf) {
    Position.Builder position = Position.builder(disks(), pegs());
    for (int disk = disks(); disk > 0; disk--) {
      position.put(disk, pegOf.applyAsInt(disk));
    }
    return position.build();
  }
}
