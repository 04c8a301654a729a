package hanoi.testkit;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import hanoi.api.Catalogue;
import hanoi.api.Count;
import hanoi.api.Move;
import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.api.Rules;
import hanoi.api.Solution;
import hanoi.api.Solver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * What every solver must do. Extend it, and it tries seeded puzzles of each kind that you accept,
 * under each kind of rules that you support.
 */
public abstract class SolverContract {
  private static final long SEED = 1883;
  private static final int MAX_SEARCHED_POSITIONS = 5_000;
  private static final MoveSink UNTOUCHED = (disk, from, to) -> fail("the sink was called");

  /** The solver under test. */
  protected abstract Solver solver();

  /** The most disks to try. The default is enough to cross a block; lower it for a slow solver. */
  protected int maxDisks() {
    return 14;
  }

  /** The puzzles to try, of which the solver must accept at least one. */
  protected List<Puzzle> puzzles() {
    Random random = new Random(SEED);
    List<Puzzle> puzzles = new ArrayList<>();
    for (int pegs = 3; pegs <= 6; pegs++) {
      for (int disks = 0; disks <= maxDisks(); disks++) {
        Position scattered = Oracle.scattered(random, disks, pegs);
        puzzles.add(Puzzle.tower(disks, 1, pegs, pegs));
        puzzles.add(Puzzle.tower(disks, 1 + random.nextInt(pegs), 1 + random.nextInt(pegs), pegs));
        puzzles.add(Puzzle.gather(scattered));
        puzzles.add(Puzzle.between(scattered, Oracle.scattered(random, disks, pegs)));
      }
      for (Rules rules :
          List.of(Rules.adjacent(pegs), Rules.cyclic(pegs), Oracle.randomRules(random, pegs))) {
        // Other rules can take 3^n moves, so their puzzles are smaller.
        for (int disks = 0; disks <= maxDisks() * 2 / 3 && solver().supports(rules); disks++) {
          puzzles.add(Puzzle.tower(disks, 1, pegs, pegs).under(rules));
          puzzles.add(
              Puzzle.between(
                      Oracle.scattered(random, disks, pegs), Oracle.scattered(random, disks, pegs))
                  .under(rules));
        }
      }
    }
    return puzzles;
  }

  private List<Puzzle> accepted() {
    List<Puzzle> accepted =
        puzzles().stream()
            .filter(
                p ->
                    (p.rules().isStandard() || solver().supports(p.rules()))
                        && solver().refusal(p).isEmpty())
            .toList();
    assertFalse(accepted.isEmpty(), "it accepts none of puzzles(); override that method");
    return accepted;
  }

  @Test
  final void isFoundByItsName() {
    Catalogue catalogue = Catalogue.of(solver().getClass().getClassLoader());
    assertEquals(solver().getClass(), catalogue.solver(solver().name()).get().getClass());
    assertEquals(1, solver().description().lines().count(), "lines of description");
  }

  @Test
  final void givesAReasonForWhatItRefusesAndDoesNotSolveIt() {
    List<Puzzle> puzzles = new ArrayList<>(puzzles());
    puzzles.add(Puzzle.tower(Position.MAX_TOWER_DISKS));
    for (Puzzle puzzle : puzzles) {
      if (solver().refusal(puzzle).isPresent()) {
        assertFalse(solver().refusal(puzzle).get().isBlank(), "the reason for " + puzzle);
        assertThrows(IllegalArgumentException.class, () -> solver().solve(puzzle), "" + puzzle);
      }
    }
  }

  @Test
  final void reachesTheGoalByLegalMoves() {
    for (Puzzle puzzle : accepted()) {
      Solution solution = solver().solve(puzzle);
      assertEquals(puzzle.start(), solution.start());
      Referee referee = Referee.of(puzzle);
      solution.play(referee);
      assertEquals(puzzle.goal(), referee.position(), "" + puzzle);
    }
  }

  @Test
  final void countsItsMovesInEveryForm() throws IOException {
    for (Puzzle puzzle : accepted()) {
      Solution solution = solver().solve(puzzle);
      int moves = Oracle.movesOf(solution::play).size();
      Count count = solution.count();
      ByteArrayOutputStream digits = new UnclosableBytes();
      count.writeDecimal(digits);
      assertEquals(big(moves), count.toBigInteger(), "" + puzzle);
      assertEquals(OptionalLong.of(moves), count.toLong(), "" + puzzle);
      for (BigInteger modulus : List.of(ONE, big(7), big(1_000_000), ONE.shiftLeft(70).add(ONE))) {
        assertEquals(big(moves).mod(modulus), count.mod(modulus), puzzle + " mod " + modulus);
      }
      assertThrows(ArithmeticException.class, () -> count.mod(ZERO), puzzle + " mod 0");
      assertEquals("" + moves, digits.toString(), "" + puzzle);
    }
  }

  @Test
  final void isAsShortAsABreadthFirstSearchIfItClaimsSo() {
    for (Puzzle puzzle : accepted()) {
      Solution solution = solver().solve(puzzle);
      if (solution.optimality() != Optimality.UNKNOWN
          && Math.pow(puzzle.pegs(), puzzle.disks()) <= MAX_SEARCHED_POSITIONS) {
        int least = Oracle.distances(puzzle.start(), puzzle.rules()).get(puzzle.goal());
        assertEquals(Count.of(least), solution.count(), "" + puzzle);
      }
    }
  }

  /** Where an int, a double or a long overflows. A count that takes a replay is left alone. */
  @Test
  final void countsLargeTowersAsTwoToTheNLessOneIfItClaimsTheLeast() throws NoSuchMethodException {
    for (int disks : new int[] {31, 32, 33, 53, 54, 62, 63, 64, 65, 100, 1000}) {
      Puzzle tower = Puzzle.tower(disks);
      if (solver().refusal(tower).isEmpty()) {
        Solution solution = solver().solve(tower);
        boolean replays =
            solution.getClass().getMethod("count").getDeclaringClass() == Solution.class;
        if (solution.optimality() != Optimality.UNKNOWN && !replays) {
          assertEquals(
              Count.of(ONE.shiftLeft(disks).subtract(ONE)), solution.count(), disks + " disks");
        }
      }
    }
  }

  @Test
  final void anyWindowIsThatSliceOfTheWholeAndPositionsMatchAReplay() {
    Random random = new Random(SEED);
    for (Puzzle puzzle : accepted()) {
      Solution solution = solver().solve(puzzle);
      List<Move> whole = Oracle.movesOf(solution::play);
      int count = whole.size();
      assertEquals(whole, solution.moves().limit(count + 1L).toList(), "the stream of " + puzzle);
      int[] edges = {0, count, count / 2, Integer.highestOneBit(count) / 2};
      for (int skip :
          IntStream.concat(IntStream.of(edges), random.ints(4, 0, count + 1)).toArray()) {
        int limit = random.nextInt(count + 2);
        String where = puzzle + ", skip " + skip + ", limit " + limit;
        assertEquals(
            whole.subList(skip, Math.min(count, skip + limit)),
            Oracle.movesOf(sink -> solution.play(big(skip), big(limit), sink)),
            where);
        Referee replay = Referee.of(puzzle);
        whole.subList(0, skip).forEach(move -> replay.move(move.disk(), move.from(), move.to()));
        assertEquals(replay.position(), solution.positionAfter(big(skip)), where);
      }
    }
  }

  @Test
  final void rejectsOffsetsOutsideTheSolution() {
    for (Puzzle puzzle : accepted()) {
      Solution solution = solver().solve(puzzle);
      BigInteger past = solution.count().toBigInteger().add(ONE);
      for (BigInteger offset : List.of(big(-1), past, past.shiftLeft(70))) {
        assertThrows(IllegalArgumentException.class, () -> solution.play(offset, UNTOUCHED));
        assertThrows(IllegalArgumentException.class, () -> solution.play(offset, ZERO, UNTOUCHED));
        assertThrows(IllegalArgumentException.class, () -> solution.positionAfter(offset));
      }
    }
  }

  @Test
  final void letsASinksExceptionThroughUnchanged() {
    RuntimeException stop = new IllegalStateException("stop");
    MoveSink stopper =
        (disk, from, to) -> {
          throw stop;
        };
    for (Puzzle puzzle : accepted()) {
      Solution solution = solver().solve(puzzle);
      if (!puzzle.start().equals(puzzle.goal())) {
        assertSame(stop, assertThrows(RuntimeException.class, () -> solution.play(stopper)));
        assertSame(
            stop, assertThrows(RuntimeException.class, () -> solution.play(ZERO, ONE, stopper)));
      }
    }
  }

  @Test
  final void playsOnTheCallersThreadAndLeavesTheSinkOpen() {
    Thread caller = Thread.currentThread();
    for (Puzzle puzzle : accepted()) {
      solver()
          .solve(puzzle)
          .play(
              new MoveSink() {
                @Override
                public void move(int disk, int from, int to) {
                  assertSame(caller, Thread.currentThread());
                }

                @Override
                public void finish() {
                  fail("finish() is for whoever opened the sink");
                }
              });
    }
  }

  @Test
  final void playsTheSameMovesEveryTimeAndOnSeveralThreadsAtOnce() {
    Solver shared = solver();
    for (Puzzle puzzle : accepted()) {
      List<Move> expected = Oracle.movesOf(shared.solve(puzzle)::play);
      Solution solution = shared.solve(puzzle);
      assertTrue(
          IntStream.range(0, 4)
              .parallel()
              .allMatch(i -> expected.equals(Oracle.movesOf(solution::play))),
          "" + puzzle);
    }
  }

  private static BigInteger big(long value) {
    return BigInteger.valueOf(value);
  }
}
