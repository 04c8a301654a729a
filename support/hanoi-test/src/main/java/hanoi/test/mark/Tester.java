package hanoi.test.mark;

import com.google.common.collect.Comparators;
import hanoi.command.console.Console;
import hanoi.io.text.MessageText;
import hanoi.test.run.Limits;
import hanoi.test.run.Program;
import hanoi.test.run.ProgramRun;
import hanoi.test.run.ProgramRun.End;
import hanoi.test.run.Runner;
import hanoi.test.run.Workspace;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs one program on the inputs of a suite. A judge's test stops at the first failure. An exercise
 * goes on to the other sizes, unless the time ran out.
 */
public record Tester(Suite suite, Limits limits, Workspace workspace, Console console) {
  private static final Logger LOG = LoggerFactory.getLogger(Tester.class);

  /** The time limit of any further run of a program that has once run out of time. */
  private static final Duration BRIEF_TIME = Duration.ofSeconds(1);

  /** {@code label} starts each warning and the progress line, to tell several programs apart. */
  public Result test(Program program, String label) throws IOException {
    List<String> remarks = new ArrayList<>();
    AtomicBoolean hasTimedOut = new AtomicBoolean();
    Suite.Marker marker =
        suite.markerFor(
            another ->
                withoutRepetition(
                    hasTimedOut.get()
                        ? runBriefly(program, another)
                        : run(program, another, limits)),
            remarks::add);
    Duration slowest = Duration.ZERO;
    int passed = 0;
    List<Result> failures = new ArrayList<>();
    for (Suite.Case testCase : suite.cases()) {
      console.showProgress(label + testCase.name());
      ProgramRun run = run(program, testCase, limits);
      if (run.end() == End.TOO_SLOW) {
        hasTimedOut.set(true);
        run = withLostOutputRecovered(run, program, testCase);
      }
      slowest = Comparators.max(slowest, run.time());
      Optional<Result> failure =
          new Diagnosis(run, testCase, marker).failure(limits, suite.maxOutput(testCase));
      LOG.debug(
          "{}{}: {} in {} ms",
          label,
          testCase.name(),
          failure.map(Result::message).orElse("right"),
          run.time().toMillis());
      if (failure.isEmpty()) {
        passed++;
        continue;
      }
      failures.add(failure.get().on(testCase, run.errors()));
      if (suite.isJudge() || run.end() == End.TOO_SLOW) {
        break;
      }
    }
    if (!failures.isEmpty()) {
      // A short output may be unreadable where a longer one shows what is wrong.
      return failures.stream()
          .filter(failure -> failure.verdict() != Result.Kind.UNREADABLE)
          .findFirst()
          .orElse(failures.get(0))
          .withTotals(slowest, passed);
    }
    String message = "all " + MessageText.counted(passed, "input");
    if (!remarks.isEmpty()) {
      console.warn("warning: " + label + remarks.get(0));
      message += "; " + remarks.get(0);
    }
    return new Result(Result.Kind.ACCEPTED, null, slowest, passed, message, "");
  }

  private ProgramRun run(Program program, Suite.Case testCase, Limits runLimits)
      throws IOException {
    return new Runner(workspace, runLimits, suite.maxOutput(testCase))
        .run(program, testCase.input());
  }

  /** Runs a program that may never end, so as to see the start of its output. */
  private ProgramRun runBriefly(Program program, Suite.Case testCase) throws IOException {
    Limits brief = new Limits(Comparators.min(limits.time(), BRIEF_TIME), limits.memoryMib());
    return run(program.unbuffered().orElse(program), testCase, brief);
  }

  /**
   * A killed program loses what is in its buffer. So this runs it again briefly, without a buffer,
   * to see that output.
   */
  private ProgramRun withLostOutputRecovered(
      ProgramRun killed, Program program, Suite.Case testCase) throws IOException {
    String output = program.unbuffered().isPresent() ? runBriefly(program, testCase).output() : "";
    return output.startsWith(killed.output())
        ? new ProgramRun(killed.end(), killed.status(), killed.time(), output, killed.errors())
        : killed;
  }

  private static String withoutRepetition(ProgramRun run) {
    return run.end() == End.EXITED
        ? run.output()
        : EndlessOutput.in(run.output()).map(EndlessOutput::firstRound).orElse(run.output());
  }
}
