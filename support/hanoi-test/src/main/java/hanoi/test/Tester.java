package hanoi.test;

import com.google.common.collect.Comparators;
import hanoi.command.console.Console;
import hanoi.io.text.MessageText;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a program on each input of a suite until one fails. */
record Tester(Suite suite, Duration limit, Workspace workspace, Console console) {
  private static final Logger LOG = LoggerFactory.getLogger(Tester.class);

  /**
   * {@code label} starts each warning and the progress line, so that several programs can be told
   * apart.
   */
  Result test(Program program, String label) throws IOException {
    Set<String> warnings = new LinkedHashSet<>();
    Suite.Marker marker =
        suite.markerFor(another -> outputIfSound(program, another), warnings::add);
    Duration slowest = Duration.ZERO;
    for (Suite.Case tried : suite.cases()) {
      console.showProgress(label + tried.name());
      ProgramRun run = run(program, tried);
      slowest = Comparators.max(slowest, run.time());
      Optional<Result> failure = failure(run, tried, marker);
      LOG.debug(
          "{}{}: {} in {} ms",
          label,
          tried.name(),
          failure.map(Result::message).orElse("right"),
          run.time().toMillis());
      if (failure.isPresent()) {
        Result failed = failure.get();
        String errors = run.errors().isBlank() ? "" : Excerpt.ends("Its stderr", run.errors());
        return new Result(
            failed.verdict(), tried.number(), slowest, failed.message(), failed.details() + errors);
      }
    }
    warnings.forEach(warning -> console.warn("warning: " + label + warning));
    return new Result(
        Result.Kind.ACCEPTED,
        null,
        slowest,
        "all " + MessageText.counted(suite.cases().size(), "input"),
        "");
  }

  private ProgramRun run(Program program, Suite.Case tried) throws IOException {
    return ProgramRun.of(program, tried.input(), limit, suite.maxOutput(tried), workspace);
  }

  private Optional<String> outputIfSound(Program program, Suite.Case tried) throws IOException {
    ProgramRun run = run(program, tried);
    return run.hasSucceeded() ? Optional.of(run.output()) : Optional.empty();
  }

  private Optional<Result> failure(ProgramRun run, Suite.Case tried, Suite.Marker marker)
      throws IOException {
    long maxOutput = suite.maxOutput(tried);

    if (run.hasSucceeded()) {
      return marker.mark(tried, run.output());
    }
    String shown = Excerpt.around("The output", run.output(), 0, 0);
    return Optional.of(
        switch (run.end()) {
          case EXITED -> Result.of(Result.Kind.CRASHED, Crash.cause(run), shown);
          case TOO_SLOW ->
              Result.of(Result.Kind.TOO_SLOW, "over " + limit.toMillis() / 1000.0 + " s", shown);
          case TOO_MUCH_OUTPUT ->
              Result.of(
                  Result.Kind.WRONG_ANSWER, "it printed over " + (maxOutput >> 20) + " MiB", shown);
        });
  }
}
