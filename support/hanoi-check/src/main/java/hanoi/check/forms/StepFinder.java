package hanoi.check.forms;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.ImmutableList;
import hanoi.check.notation.Line;
import hanoi.check.notation.StepLabel;
import hanoi.check.notation.StepText;
import hanoi.check.notation.TableHeader;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the numbered steps among lines. It must see the lines in order, since it remembers the
 * header of the table that it is in.
 */
final class StepFinder {
  private @Nullable TableHeader header;

  /**
   * The steps in the order of the text. Those of a table with several steps in a row are sorted by
   * their numbers.
   */
  List<StepText> stepsIn(List<Line> lines) {
    List<StepText> steps = new ArrayList<>();
    List<StepText> inColumns = new ArrayList<>();
    for (Line line : lines) {
      List<StepText> found = stepsOn(line);
      if (header == null && !inColumns.isEmpty()) {
        steps.addAll(ImmutableList.sortedCopyOf(comparingInt(StepText::number), inColumns));
        inColumns.clear();
      }
      (found.size() > 1 || !inColumns.isEmpty() ? inColumns : steps).addAll(found);
    }
    steps.addAll(ImmutableList.sortedCopyOf(comparingInt(StepText::number), inColumns));
    return steps;
  }

  List<StepText> stepsOn(Line line) {
    Tokens tokens = line.tokens();
    StepLabel label = line.text().label;
    boolean isRow =
        tokens.source().contains("|")
            && (tokens.get(0).is("|") || label == null || tokens.peek(1).is("|"));
    if (!isRow) {
      header = null;
    } else if (header != null) {
      return header.mayStartWithSteps() ? header.steps(line) : List.of();
    } else if (label == null) {
      header = TableHeader.withBars(tokens);
    }
    return label == null ? List.of() : List.of(StepText.of(line, label));
  }
}
