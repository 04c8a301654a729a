package hanoi.check.reply;

import hanoi.check.event.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Line;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a text in which nothing else was found, and which is too short to learn a pattern from. */
public final class ShortAnswer {
  /** A sentence that holds a move has no more words than this. */
  private static final int MAX_WORDS = 60;

  private static final Pattern DOUBT =
      Pattern.compile("(?i)\\b(?:not?|cannot|never|illegal|unable|if|or)\\b|n['’]t\\b|\\?\\s*$");

  private ShortAnswer() {}

  /**
   * The moves if every line is one, with pegs such as "left". Otherwise the move of the one line
   * that names any, as in "I choose [A C]". None if several lines do.
   */
  public static List<WrittenMove> moves(List<Line> lines, int pegs) {
    List<Line> filled = lines.stream().filter(line -> !line.words().isEmpty()).toList();
    List<WrittenMove> moves = new ArrayList<>();
    for (Line line : filled) {
      List<WrittenMove> found = MoveParser.parseWithPlaceWords(line.words(), line.number(), pegs);
      if (found.isEmpty()) {
        return loneMove(filled, pegs);
      }
      moves.addAll(found);
    }
    return moves;
  }

  private static List<WrittenMove> loneMove(List<Line> lines, int pegs) {
    List<WrittenMove> lone = List.of();
    for (Line line : lines) {
      List<WrittenMove> found = inSentence(line, pegs);
      if (found.isEmpty() ? Remark.holdsRoute(line.words()) : !lone.isEmpty()) {
        return List.of();
      }
      if (!found.isEmpty()) {
        lone = found;
      }
    }
    return lone;
  }

  /**
   * The move that ends a sentence. It needs brackets, an arrow or "to", and is all that is said.
   */
  private static List<WrittenMove> inSentence(Line line, int pegs) {
    Tokens words = line.words();
    if (words.size() > MAX_WORDS
        || line.count(Token::isValue) < 2
        || line.endsWith(Kind.COLON)
        || DOUBT.matcher(line.text()).find()) {
      return List.of();
    }
    for (int start = 0; start < words.size(); start++) {
      Line rest = line.slice(start, words.size());
      List<WrittenMove> moves = MoveParser.parse(rest.words(), line.number(), pegs);
      if (!moves.isEmpty()) {
        Line before = line.slice(0, start);
        boolean isMarked = rest.words().get(0).is("[") || Remark.holdsRoute(rest.words());
        boolean saysMore =
            before.count(Kind.NUMBER, Kind.TOPIC, Kind.ARROW) > 0
                || Remark.holdsRoute(before.words());
        return isMarked && !saysMore && !moves.get(0).isNonsense(pegs) ? moves : List.of();
      }
    }
    return List.of();
  }
}
