package hanoi.test.mark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lets a judge mark an output, and shows the fault beside the expected output. */
record JudgeMarker(JudgeSuite suite, Consumer<String> warnings) implements Suite.Marker {
  private static final Pattern TOKEN = Pattern.compile("[\\[\\],]|[^\\s\\[\\],]+");
  private static final Pattern FAULT_LINE = Pattern.compile("(after )?line (\\d{1,9})");

  /** Where the tokens of two texts first differ, as an index into each. */
  private record Difference(
      int inExpected, int inOutput, String expectedToken, String foundToken) {}

  @Override
  public Optional<Result> mark(Suite.Case testCase, String output) throws IOException {
    String right = suite.expected(testCase);

    if (output.equals(right)) {
      return Optional.empty();
    }
    Optional<String> fault = suite.judge.fault(suite.requestFor(testCase), streamOf(output));
    if (fault.isEmpty()) {
      if (!tokensByLine(output).equals(tokensByLine(right))) {
        warnings.accept(
            "the values are right, but they are not on the lines where the judge has them; a strict judge rejects that");
      }
      return Optional.empty();
    }
    return Optional.of(wrongAnswer(fault.get(), right, output));
  }

  /** A fault that the judge finds before it reaches the cut is one whatever would have followed. */
  @Override
  public Optional<Result> markInterrupted(Suite.Case testCase, String output) throws IOException {
    InputStream cut =
        new InputStream() {
          @Override
          public int read() throws EOFException {
            throw new EOFException();
          }

          @Override
          public int read(byte[] bytes, int offset, int length) throws EOFException {
            throw new EOFException();
          }
        };
    try {
      String right = suite.expected(testCase);
      return suite
          .judge
          .fault(suite.requestFor(testCase), new SequenceInputStream(streamOf(output), cut))
          .map(fault -> wrongAnswer(fault, right, output));
    } catch (EOFException reachedTheCut) {
      return Optional.empty();
    }
  }

  private static InputStream streamOf(String output) {
    return new ByteArrayInputStream(output.getBytes(UTF_8));
  }

  private Result wrongAnswer(String fault, String right, String output) {
    Difference first = firstDifference(right, output);
    long line = lineOf(output, first.inOutput);
    int column = columnOf(output, first.inOutput);
    Matcher named = FAULT_LINE.matcher(fault);
    long faultLine =
        named.lookingAt() && named.group(1) == null ? Long.parseLong(named.group(2)) : line;
    // Where several outputs are right, the first difference need not be the fault.
    String details =
        faultLine == line
            ? Excerpt.around(
                    "Expected",
                    right,
                    lineOf(right, first.inExpected),
                    columnOf(right, first.inExpected))
                + Excerpt.around("The output", output, line, column)
            : Excerpt.around("One right output", right, faultLine, 0)
                + Excerpt.around("The output", output, faultLine, 0);
    boolean needsColumn = named.lookingAt() && faultLine == line && column > Excerpt.WIDTH / 2;
    String hint =
        NumberHint.of(first.expectedToken, first.foundToken, suite.judge.description())
            .map(cause -> "; " + cause)
            .orElse("");
    return Result.of(
        Result.Kind.WRONG_ANSWER,
        Excerpt.visible(fault) + (needsColumn ? ", at column " + column : "") + hint,
        details);
  }

  /** How many tokens each line that is not blank has. */
  private static List<Long> tokensByLine(String text) {
    return text.lines()
        .filter(line -> !line.isBlank())
        .map(line -> TOKEN.matcher(line).results().count())
        .toList();
  }

  private static Difference firstDifference(String right, String output) {
    Matcher wanted = TOKEN.matcher(right);
    Matcher found = TOKEN.matcher(output);
    while (true) {
      boolean wantsMore = wanted.find();
      boolean hasMore = found.find();
      if (!wantsMore || !hasMore || !wanted.group().equals(found.group())) {
        int same =
            wantsMore && hasMore ? Strings.commonPrefix(wanted.group(), found.group()).length() : 0;
        return new Difference(
            wantsMore ? wanted.start() + same : right.length(),
            hasMore ? found.start() + same : output.stripTrailing().length(),
            wantsMore ? wanted.group() : "",
            hasMore ? found.group() : "");
      }
    }
  }

  private static long lineOf(String text, int index) {
    return (text.substring(0, index) + " ").lines().count();
  }

  private static int columnOf(String text, int index) {
    return index - text.lastIndexOf('\n', index - 1);
  }
}
