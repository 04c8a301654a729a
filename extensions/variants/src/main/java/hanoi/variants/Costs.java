package hanoi.variants;

import hanoi.api.Puzzle;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The least number of moves for every {@link Leg} of a puzzle, and the route that the leg's largest
 * disk takes. Both routes are tried for every number of disks, because going directly is not always
 * best even where it is allowed.
 *
 * <p>The costs for all sizes up to 10,000 disks would take 160 MB. So only every 100th size is
 * kept, and the 99 sizes above it are computed again when they are needed.
 */
final class Costs {
  private static final int KEPT_EVERY = 100;
  private static final int PAIRS = Leg.STOPS * Leg.STOPS;

  private final Puzzle puzzle;
  private final int[][][] routes; // by disks and Leg.stops()
  private final BigInteger[][] kept; // by disks / KEPT_EVERY and Leg.stops()
  private final BigInteger[][] recent =
      new BigInteger[KEPT_EVERY][]; // the latest group of 100 sizes
  private int recentGroup;

  Costs(Puzzle puzzle) {
    this.puzzle = puzzle;
    routes = new int[puzzle.disks() + 1][PAIRS][];
    kept = new BigInteger[puzzle.disks() / KEPT_EVERY + 1][];
    BigInteger[] costs = new BigInteger[PAIRS];
    Arrays.fill(costs, BigInteger.ZERO);
    for (int disks = 0; disks <= puzzle.disks(); disks++) {
      costs = disks == 0 ? costs : withOneMoreDisk(disks, costs, routes[disks]);
      recent[disks % KEPT_EVERY] = costs;
      recentGroup = disks / KEPT_EVERY;
      kept[recentGroup] = recent[0];
    }
  }

  /** The pegs that the leg's largest disk visits: one, two or three. */
  int[] route(Leg leg) {
    return routes[leg.disks()][leg.stops()];
  }

  /**
   * Returns a leg's cost. This is quick if legs are asked for in order of size, as they are during
   * a jump.
   */
  synchronized BigInteger of(Leg leg) {
    int group = leg.disks() / KEPT_EVERY;
    if (group != recentGroup) {
      recentGroup = group;
      recent[0] = kept[group];
      for (int i = 1; i < KEPT_EVERY && group * KEPT_EVERY + i <= puzzle.disks(); i++) {
        recent[i] = withOneMoreDisk(group * KEPT_EVERY + i, recent[i - 1], new int[PAIRS][]);
      }
    }
    return recent[leg.disks() % KEPT_EVERY][leg.stops()];
  }

  /**
   * Computes the costs for some disks from the costs for one disk fewer. It stores the best routes
   * in {@code chosen}.
   */
  private BigInteger[] withOneMoreDisk(int disks, BigInteger[] smaller, int[][] chosen) {
    BigInteger[] costs = new BigInteger[PAIRS];
    for (int stops = 0; stops < PAIRS; stops++) {
      Leg leg = new Leg(disks, stops / Leg.STOPS, stops % Leg.STOPS);
      for (int[] route : allowedRoutes(leg)) {
        BigInteger cost = BigInteger.valueOf(route.length - 1L);
        for (int i = 0; i < route.length; i++) {
          cost = cost.add(smaller[leg.part(route, i).stops()]);
        }
        if (costs[stops] == null || cost.compareTo(costs[stops]) < 0) {
          costs[stops] = cost;
          chosen[stops] = route;
        }
      }
    }
    return costs;
  }

  private List<int[]> allowedRoutes(Leg leg) {
    int from = leg.from() == Leg.START ? puzzle.start().pegOf(leg.disks()) : leg.from();
    int to = leg.to() == Leg.GOAL ? puzzle.goal().pegOf(leg.disks()) : leg.to();
    if (from == to) {
      return List.of(new int[] {from});
    }
    List<int[]> allowed = new ArrayList<>(2);
    int third = 6 - from - to;
    if (puzzle.rules().allows(from, to)) {
      allowed.add(new int[] {from, to});
    }
    if (puzzle.rules().allows(from, third) && puzzle.rules().allows(third, to)) {
      allowed.add(new int[] {from, third, to});
    }
    return allowed;
  }
}
