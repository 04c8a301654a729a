package hanoi.test.mark;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;

import hanoi.check.Report;
import hanoi.check.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Tells a program's moves from its other lines, such as drawings of the pegs. One move is too
 * little to show the difference, so it is learnt from a longer output of the same program.
 *
 * <p>Lines are compared by their <em>shape</em>, which is the line without its numbers, peg names
 * and spacing. "Ring 1 goes from A to C" and "Ring 2 goes from A to B" have the same shape.
 */
final class MoveLines {
  /** Each shape costs a check, and no drawing has more. */
  private static final int MAX_SHAPES = 200;

  private final Pattern numberOrPeg;
  private final Set<String> moveShapes = new HashSet<>();
  private final Set<String> otherShapes = new HashSet<>();

  /**
   * Learns from a right output. A shape is no move if the output stays right without its lines.
   *
   * @param report the checker's report on the sample
   * @param checker checks a text as an answer to the sample's puzzle
   */
  MoveLines(String sample, Report report, Function<String, Report> checker) {
    String pegs = report.pegNames().stream().map(Pattern::quote).collect(joining("|"));
    numberOrPeg = Pattern.compile("\\d+|(?<![A-Za-z])(?:" + pegs + ")(?![A-Za-z])");
    List<String> shapes =
        sample
            .lines()
            .map(this::shapeOf)
            .distinct()
            .sorted(comparingLong(MoveLines::letters))
            .toList();
    moveShapes.addAll(shapes);
    for (String shape : shapes.size() <= MAX_SHAPES ? shapes : List.<String>of()) {
      Report without =
          checker.apply(keep(sample, other -> !other.equals(shape) && moveShapes.contains(other)));
      if (without.verdict() == Verdict.OPTIMAL
          && Objects.equals(without.toMap().get("notation"), report.toMap().get("notation"))) {
        moveShapes.remove(shape);
        otherShapes.add(shape);
      }
    }
  }

  /**
   * Blanks the lines that are no moves. Words that the sample did not have may be one, and stay.
   */
  String withoutOtherLines(String output) {
    return keep(
        output,
        shape ->
            moveShapes.contains(shape) || (!otherShapes.contains(shape) && letters(shape) > 0));
  }

  private String keep(String text, Predicate<String> isKept) {
    return text.lines()
        .map(line -> isKept.test(shapeOf(line)) ? line : "")
        .collect(joining("\n", "", "\n"));
  }

  private String shapeOf(String line) {
    return numberOrPeg
        .matcher(line)
        .replaceAll("#")
        .replaceAll("\\s+", "")
        .replaceAll("([^#])\\1++", "$1");
  }

  private static long letters(String shape) {
    return shape.codePoints().filter(Character::isLetter).count();
  }
}
