package hanoi.check.notation;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import hanoi.check.text.Markup;
import hanoi.check.text.PlaceWords;
import hanoi.io.format.MovePattern;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads moves by a pattern such as {@code "{disk}: {from}->{to}"}, anywhere in a line. */
public final class GivenPattern implements Notation {
  private static final String WORD_EDGE = "(?:(?<![A-Za-z0-9])|(?![A-Za-z0-9]))";

  /**
   * Matches the names of pegs that need no {@code --peg-names}: "left", "2", "P1", "pegA" or "a".
   */
  private static final String EVIDENT_NAME =
      String.join("|", PlaceWords.all())
          + "|\\d{1,40}|[a-z]{1,12}_?\\d{1,2}|(?-i:[A-Za-z][a-z]{1,12}_?[A-Z])|[a-z]";

  private final MovePattern pattern;
  private final Pattern expression;

  public GivenPattern(MovePattern pattern, List<String> pegNames) {
    this.pattern = pattern;
    expression =
        Pattern.compile(
            WORD_EDGE + expression(pattern, pegNames) + WORD_EDGE,
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  /**
   * A regular expression with a group for each slot. Spaces in the wording match any white space,
   * or none. Where only spaces separate two slots, at least one is needed.
   */
  private static String expression(MovePattern pattern, List<String> pegNames) {
    String peg =
        pegNames.stream()
                .sorted(Comparator.comparing(String::length).reversed())
                .map(name -> Pattern.quote(Markup.strip(name)) + "|")
                .collect(joining())
            + EVIDENT_NAME;
    StringBuilder expression = new StringBuilder();
    for (int i = 0; i <= pattern.slots().size(); i++) {
      String wording = Markup.strip(pattern.wording().get(i));
      boolean isInside = i > 0 && i < pattern.slots().size();
      expression.append(
          isInside && wording.isBlank() && !wording.isEmpty()
              ? "\\s++"
              : Splitter.on(CharMatcher.whitespace())
                  .omitEmptyStrings()
                  .splitToStream(wording)
                  .map(Pattern::quote)
                  .collect(joining("\\s*+", i > 0 ? "\\s*+" : "", "\\s*+")));
      if (i < pattern.slots().size()) {
        expression.append(
            switch (pattern.slots().get(i)) {
              case FROM, TO -> "(" + peg + ")";
              case DISK, STEP -> "(\\d{1,40})(?:\\.0|st|nd|rd|th)?";
              case ANY -> "([\\p{L}\\d]{1,40}|\\S)";
            });
      }
    }
    return expression
        .toString()
        .replaceFirst("(?:\\\\s\\*\\+)+$", "")
        .replaceFirst("^(?:\\\\s\\*\\+)+", "");
  }

  @Override
  public List<WrittenMove> moves(LineText line) {
    return expression
        .matcher(line.tokens.source())
        .results()
        .filter(this::repeatedSlotsAgree)
        .map(
            match ->
                WrittenMove.named(
                    "pattern",
                    slot(MovePattern.Slot.DISK, match),
                    slot(MovePattern.Slot.FROM, match),
                    slot(MovePattern.Slot.TO, match)))
        .toList();
  }

  @Override
  public String pattern() {
    return pattern.text();
  }

  private boolean repeatedSlotsAgree(MatchResult match) {
    List<MovePattern.Slot> slots = pattern.slots();
    return IntStream.range(0, slots.size())
        .filter(i -> slots.get(i) != MovePattern.Slot.ANY)
        .allMatch(i -> match.group(i + 1).equalsIgnoreCase(slot(slots.get(i), match)));
  }

  private String slot(MovePattern.Slot slot, MatchResult match) {
    int index = pattern.slots().indexOf(slot);
    return index < 0 ? "" : match.group(index + 1);
  }
}
