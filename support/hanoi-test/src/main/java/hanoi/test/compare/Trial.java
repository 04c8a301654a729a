package hanoi.test.compare;

import static java.nio.charset.StandardCharsets.US_ASCII;

import hanoi.api.Catalogue;
import hanoi.api.Count;
import hanoi.api.PluginException;
import hanoi.api.Position;
import hanoi.api.Provided;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.api.Solution;
import hanoi.api.Solver;
import hanoi.command.Failures;
import hanoi.io.text.MessageText;
import hanoi.test.compare.Row.Result;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tries one solver: asks for its count, replays its moves, and then times both. The time limit can
 * end a trial at any point, so before each slow step the row is set to the result that a timeout
 * should give.
 */
final class Trial implements Runnable {
  /** A solution of up to this many moves is replayed to its end. */
  private static final long MAX_REPLAYED_MOVES = 1 << 24;

  /**
   * Of a longer solution, this many moves are replayed. A listing is timed on at most this many
   * moves.
   */
  private static final long SAMPLE_MOVES = 1 << 20;

  private final Task task;
  private final Row row;
  private final Puzzle puzzle;
  private final Provided<Solver> solver;

  Trial(Task task, Row row) {
    this.task = task;
    this.row = row;
    puzzle = task.puzzle().toPuzzle();
    List<Path> jars = task.jar() == null ? List.of() : List.of(Path.of(task.jar()));
    // The command has already printed the catalogue's warnings.
    solver = Catalogue.of(Trial.class.getClassLoader(), jars, warning -> {}).solver(task.solver());
    row.mark(Result.TOO_SLOW, "it gave no count within the time limit");
  }

  @Override
  public void run() {
    Thread.currentThread().setContextClassLoader(solver.unwrapped().getClass().getClassLoader());
    try {
      Optional<String> refusal =
          puzzle.rules().isStandard() || solver.get().supports(puzzle.rules())
              ? solver.get().refusal(puzzle)
              : Optional.of("it does not support these rules");
      if (refusal.isPresent()) {
        row.mark(Result.REFUSED, refusal.get());
      } else {
        checkAndTime();
      }
    } catch (Throwable thrown) { // a plug-in can throw anything
      markFailure(thrown);
    }
  }

  private void checkAndTime() throws IOException {
    // The first runs are timed too, for a solver that is too slow to be run again.
    long begin = System.nanoTime();
    Count count = notNull(notNull(solver.unwrapped().solve(puzzle)).count());
    String printed = countAsText(count);
    double secondsToCount = Stopwatch.secondsSince(begin);
    row.count = count.toBigInteger();
    row.printedCount = printed;
    row.secondsToCount = secondsToCount;

    begin = System.nanoTime();
    long replayed = replay(count);
    double secondsToReplay = Stopwatch.secondsSince(begin);
    if (row.result == Result.WRONG) {
      return;
    }
    row.movesPerSecond = replayed == 0 ? null : replayed / secondsToReplay;

    Stopwatch stopwatch = new Stopwatch(solver.unwrapped());
    double maxSecondsToRepeat = task.timeLimit().toMillis() / 1000.0 / 10;
    if (secondsToCount < maxSecondsToRepeat) {
      row.secondsToCount = stopwatch.fastest(fresh -> countAsText(fresh.solve(puzzle).count()));
    }
    if (replayed > 0 && secondsToReplay < maxSecondsToRepeat) {
      long moves = Math.min(replayed, SAMPLE_MOVES);
      row.movesPerSecond =
          moves / stopwatch.fastest(fresh -> MoveConsumer.take(moves, fresh.solve(puzzle)));
    }
  }

  /**
   * Rejects null, because the timed solver lacks the checks that a catalogue puts around a plug-in.
   */
  private <T> T notNull(@Nullable T returned) {
    if (returned == null) {
      throw new PluginException(solver.toString(), "it returned null");
    }
    return returned;
  }

  /** Does the work of {@code hanoi count}, and returns what that command would print. */
  private String countAsText(Count count) throws IOException {
    BigInteger modulus = task.modulus();
    ByteArrayOutputStream digits = new ByteArrayOutputStream();
    (modulus == null ? count : Count.of(count.mod(modulus))).writeDecimal(digits);
    return digits.toString(US_ASCII);
  }

  /** Shows the moves to a referee, sets the result, and returns how many moves were replayed. */
  private long replay(Count count) {
    long claimed = count.toLong().orElse(Long.MAX_VALUE);
    boolean isWhole = claimed <= MAX_REPLAYED_MOVES;
    Solution solution = solver.get().solve(puzzle);
    row.optimality = solution.optimality();
    if (puzzle.disks() > Position.MAX_DISKS) {
      row.mark(Result.COUNTED, "");
      return 0;
    }
    row.mark(
        isWhole ? Result.TOO_SLOW : Result.COUNTED,
        "it did not list its " + (isWhole ? "" : "first ") + "moves within the time limit");
    long limit = isWhole ? MAX_REPLAYED_MOVES + 1 : SAMPLE_MOVES;
    Referee referee = Referee.of(puzzle);
    solution.play(BigInteger.ZERO, BigInteger.valueOf(limit), referee);

    boolean hasEnded = referee.moves() < limit;
    if (!isWhole && !hasEnded) {
      row.mark(Result.COUNTED, "");
    } else if (referee.moves() != claimed) {
      row.mark(
          Result.WRONG,
          "its count is %s, but its moves number %s%s"
              .formatted(
                  MessageText.number(count.toBigInteger()),
                  hasEnded ? "" : "at least ",
                  referee.moves()));
    } else if (!puzzle.isSolvedBy(referee.position())) {
      row.mark(Result.WRONG, "its moves do not end on the goal, but in " + referee.position());
    } else {
      row.mark(Result.VERIFIED, "");
    }
    return referee.moves();
  }

  private void markFailure(Throwable thrown) {
    if (task.isVerbose()) {
      thrown.printStackTrace();
    }
    Throwable cause = thrown instanceof PluginException ? thrown.getCause() : thrown;
    if (cause instanceof OutOfMemoryError) {
      // A lack of memory does not make a solver wrong, and does not undo a verdict.
      if (row.result != Result.VERIFIED) {
        row.mark(
            row.result == Result.COUNTED ? Result.COUNTED : Result.REFUSED,
            Failures.describe(cause));
      }
    } else {
      row.mark(
          Result.WRONG,
          thrown instanceof PluginException fault ? fault.reason() : "it threw " + thrown);
    }
  }
}
