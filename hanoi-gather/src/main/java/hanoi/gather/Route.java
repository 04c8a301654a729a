package hanoi.gather;

import hanoi.api.Count;
import hanoi.api.JumpingSolution;
import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.Position;
import java.math.BigInteger;
import java.util.List;

/**
 * A shortest path between two positions. The <em>pivot</em> is the largest disk that must move, and
 * it moves once or twice. Before, between and after its moves, the smaller disks make a
 * <em>leg</em> of the path.
 */
final class Route extends JumpingSolution {
  /**
   * Moves of the smaller disks while the pivot rests on a peg. They gather into a tower or, if the
   * leg is played backwards, scatter from a tower.
   */
  private record Leg(int pivotPeg, Gathering path, boolean backwards) {}

  private final Position goal;
  private final int pivot; // the largest disk that must move, or 0
  private final List<Leg> legs;

  Route(Position start, Position goal) {
    super(start);
    this.goal = goal;
    int disk = start.disks();
    while (disk > 0 && start.pegOf(disk) == goal.pegOf(disk)) {
      disk--;
    }
    pivot = disk;
    legs = pivot == 0 ? List.of() : shortestLegs(start);
  }

  private List<Leg> shortestLegs(Position start) {
    int from = start.pegOf(pivot);
    int to = goal.pegOf(pivot);
    int spare = 6 - from - to;
    int rest = pivot - 1;
    List<Leg> once =
        List.of(
            new Leg(from, new Gathering(start, rest, spare), false),
            new Leg(to, new Gathering(goal, rest, spare), true));
    if (start.isTower() || goal.isTower()) {
      return once;
    }
    List<Leg> twice =
        List.of(
            new Leg(from, new Gathering(start, rest, to), false),
            new Leg(spare, new Gathering(Position.tower(rest, to, 3), rest, from), false),
            new Leg(to, new Gathering(goal, rest, from), true));
    return length(twice).compareTo(length(once)) < 0 ? twice : once;
  }

  private static BigInteger length(List<Leg> legs) {
    BigInteger length = BigInteger.valueOf(Math.max(0, legs.size() - 1));
    for (Leg leg : legs) {
      length = length.add(leg.path.length());
    }
    return length;
  }

  @Override
  public Count count() {
    return Count.of(length(legs));
  }

  @Override
  public Optimality optimality() {
    return Optimality.PROVEN;
  }

  private void playLegs(MoveSink sink) {
    TowerMover towers = new TowerMover(sink);
    for (int i = 0; i < legs.size(); i++) {
      Leg leg = legs.get(i);
      if (i > 0) {
        sink.move(pivot, legs.get(i - 1).pivotPeg, leg.pivotPeg);
      }
      if (leg.backwards) {
        leg.path.playBackwards(towers, sink);
      } else {
        leg.path.play(towers, sink);
      }
    }
  }

  /**
   * The tail of a shortest path is a shortest path, so it is solved again from there. That gives
   * the same moves: each leg is the only shortest path between its ends, and the pivot's better
   * route stays the better one.
   */
  @Override
  protected void playAfter(BigInteger moves, MoveSink sink) {
    (moves.signum() == 0 ? this : new Route(jumpTo(moves), goal)).playLegs(sink);
  }

  @Override
  protected Position jumpTo(BigInteger moves) {
    Position start = start();
    BigInteger inLeg = moves;
    for (Leg leg : legs) {
      BigInteger length = leg.path.length();
      if (inLeg.compareTo(length) <= 0) {
        Position.Builder position = Position.builder(start.disks(), 3);
        for (int disk = start.disks(); disk >= pivot; disk--) {
          position.put(disk, disk == pivot ? leg.pivotPeg : start.pegOf(disk));
        }
        leg.path.place(leg.backwards ? inLeg : length.subtract(inLeg), position);
        return position.build();
      }
      inLeg = inLeg.subtract(length).subtract(BigInteger.ONE);
    }
    throw new IllegalArgumentException("the offset is past the last leg");
  }
}
