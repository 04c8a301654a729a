package hanoi.variants;

import hanoi.api.Puzzle;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The least cost of every {@link Leg} of a puzzle, and the route that its largest disk takes. The
 * cheaper route is chosen at every size: going directly whenever that is allowed is not always
 * best.
 *
 * <p>All costs of 10,000 disks would take 160 MB, so only every 100th size is kept, and the sizes
 * above one are worked out again when they are asked for.
 */
final class Costs {
  private static final int KEPT_EVERY = 100;
  private static final int PAIRS = Leg.STOPS * Leg.STOPS;

  private final Puzzle puzzle;
  private final int[][][] routes; // by disks and Leg.stops()
  private final BigInteger[][] kept; // by disks / KEPT_EVERY and Leg.stops()
  private final BigInteger[][] recent = new BigInteger[KEPT_EVERY][]; // one stretch of sizes
  private int recentStretch;

  Costs(Puzzle puzzle) {
    this.puzzle = puzzle;
    routes = new int[puzzle.disks() + 1][PAIRS][];
    kept = new BigInteger[puzzle.disks() / KEPT_EVERY + 1][];
    BigInteger[] costs = new BigInteger[PAIRS];
    Arrays.fill(costs, BigInteger.ZERO);
    for (int disks = 0; disks <= puzzle.disks(); disks++) {
      costs = disks == 0 ? costs : oneMore(disks, costs, routes[disks]);
      recent[disks % KEPT_EVERY] = costs;
      recentStretch = disks / KEPT_EVERY;
      kept[recentStretch] = recent[0];
    }
  }

  /** The pegs that the leg's largest disk visits: one, two or three. */
  int[] route(Leg leg) {
    return routes[leg.disks()][leg.stops()];
  }

  /** Quick if it is asked in order of size, as a descent does. */
  synchronized BigInteger of(Leg leg) {
    int stretch = leg.disks() / KEPT_EVERY;
    if (stretch != recentStretch) {
      recentStretch = stretch;
      recent[0] = kept[stretch];
      for (int i = 1; i < KEPT_EVERY && stretch * KEPT_EVERY + i <= puzzle.disks(); i++) {
        recent[i] = oneMore(stretch * KEPT_EVERY + i, recent[i - 1], new int[PAIRS][]);
      }
    }
    return recent[leg.disks() % KEPT_EVERY][leg.stops()];
  }

  /** The costs of a size from those of the size below. It fills in the routes that it chose. */
  private BigInteger[] oneMore(int disks, BigInteger[] smaller, int[][] chosen) {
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
