package hanoi.check.guessing;

import hanoi.check.notation.DiskName;
import hanoi.check.notation.LineText;
import hanoi.check.notation.Notation;
import hanoi.check.notation.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Last;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A guess at how moves are written: two pegs with the same tokens between them, wherever on a line
 * they stand. The source is taken to come first.
 *
 * @param link the tokens between the pegs, such as "nach" in "von A nach C", with "0" for any
 *     number
 * @param names which kind of token the pegs are
 * @param endsInColon whether its lines end in a colon; if they do not, a line with one is a heading
 * @param disk where the disk's number stands, if every line has one
 * @param pattern the wording as {@code --pattern} takes it
 */
public record GuessedNotation(
    List<String> link, Names names, boolean endsInColon, @Nullable NumberPlace disk, String pattern)
    implements Notation {
  /** What the pegs are written as. */
  enum Names {
    DIGITS,
    NUMBERS,
    CHARACTERS,
    PLACES,
    WORDS;

    boolean fit(Token token) {
      boolean isWord = token.kind().isWord() || token.isAny(Kind.LETTER, Kind.NAME);
      return switch (this) {
        case DIGITS -> token.is(Kind.NUMBER) && token.text().length() == 1;
        case NUMBERS -> token.is(Kind.NUMBER);
        case CHARACTERS -> isWord && token.text().length() == 1;
        case PLACES -> token.couldBePeg() && !token.isAny(Kind.NUMBER, Kind.LETTER);
        case WORDS -> isWord;
      };
    }
  }

  enum Side {
    BETWEEN,
    BEFORE,
    AFTER
  }

  /** A number on one side of the pegs; rank 0 is the nearest. */
  record NumberPlace(Side side, int rank) {}

  /**
   * One place in a line that has the wording. All its fields are indexes of tokens.
   *
   * @param start the first token after the previous occurrence on the line, or 0
   * @param end the first token of the next occurrence, or the end of the line
   */
  record Occurrence(Tokens tokens, int start, int from, int to, int end) {
    String source() {
      return tokens.get(from).text();
    }

    String target() {
      return tokens.get(to).text();
    }

    /** The index of a number, or -1. */
    int indexOf(NumberPlace place) {
      IntStream outwards =
          switch (place.side) {
            case BETWEEN -> IntStream.range(from + 1, to);
            case BEFORE -> IntStream.iterate(from - 1, i -> i >= start, i -> i - 1);
            case AFTER -> IntStream.range(to + 1, end);
          };
      return outwards
          .filter(i -> tokens.get(i).is(Kind.NUMBER))
          .skip(place.rank)
          .findFirst()
          .orElse(-1);
    }

    /** The digits of a number, or none. */
    String number(NumberPlace place) {
      return tokens.peek(indexOf(place)).text();
    }
  }

  static String linkOf(Token token) {
    return token.is(Kind.NUMBER) ? "0" : token.text();
  }

  GuessedNotation withLongerLink(String next) {
    List<String> longer = new ArrayList<>(link);
    longer.add(next);
    return new GuessedNotation(longer, names, endsInColon, disk, pattern);
  }

  List<Occurrence> occurrences(LineText line) {
    Tokens tokens = line.tokens;
    int span = link.size() + 1;
    int[] starts =
        IntStream.range(0, line.endsInColon() == endsInColon ? tokens.size() - span : 0)
            .filter(
                at ->
                    names.fit(tokens.get(at))
                        && !(tokens.get(at).is(Kind.NUMBER) && tokens.peek(at - 1).is(Kind.DISK))
                        && names.fit(tokens.get(at + span))
                        && isLinkAfter(tokens, at))
            .toArray();
    List<Occurrence> occurrences = new ArrayList<>();
    for (int i = 0; i < starts.length; i++) {
      int start = i == 0 ? 0 : starts[i - 1] + span + 1;
      int end = i + 1 < starts.length ? starts[i + 1] : tokens.size();
      occurrences.add(new Occurrence(tokens, start, starts[i], starts[i] + span, end));
    }
    return occurrences;
  }

  private boolean isLinkAfter(Tokens tokens, int at) {
    for (int i = 0; i < link.size(); i++) {
      if (!link.get(i).equals(linkOf(tokens.get(at + 1 + i)))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public List<WrittenMove> moves(LineText line) {
    List<WrittenMove> moves = new ArrayList<>();
    for (Occurrence occurrence : occurrences(line)) {
      String name =
          disk == null
              ? DiskName.firstIn(
                  occurrence.tokens.subList(
                      Math.min(occurrence.start, occurrence.from), occurrence.from))
              : occurrence.number(disk);
      if (disk == null || !name.isEmpty()) {
        moves.add(
            new WrittenMove(
                "pattern", false, name, false, occurrence.source(), occurrence.target()));
      }
    }
    return moves;
  }

  /**
   * The same guess with a place for the disk. Its pattern has what all the occurrences have in
   * common.
   */
  GuessedNotation completed(@Nullable NumberPlace diskPlace, List<Occurrence> occurrences) {
    return new GuessedNotation(
        link, names, endsInColon, diskPlace, pattern(diskPlace, occurrences));
  }

  private static String pattern(@Nullable NumberPlace disk, List<Occurrence> occurrences) {
    Occurrence example = Last.of(occurrences);
    Tokens tokens = example.tokens;
    IntPredicate isConstant =
        at ->
            occurrences.stream()
                .allMatch(
                    occurrence ->
                        occurrence
                            .tokens
                            .peek(occurrence.from + at - example.from)
                            .is(tokens.get(at).text()));
    int diskAt = disk == null ? example.from : example.indexOf(disk);
    int first = Math.min(example.from, diskAt);
    int last = Math.max(example.to, diskAt);
    if (occurrences.stream().allMatch(occurrence -> occurrence.start == 0)) { // no line has several
      while (first > 0 && isConstant.test(first - 1)) {
        first--;
      }
      while (last + 1 < tokens.size() && isConstant.test(last + 1)) {
        last++;
      }
    }
    StringBuilder pattern = new StringBuilder();
    for (int at = first; at <= last; at++) {
      Token token = tokens.get(at);
      pattern.append(
          tokens.source(), at == first ? token.start() : tokens.get(at - 1).end(), token.start());
      if (at == example.from || at == example.to) {
        pattern.append(at == example.from ? "{from}" : "{to}");
      } else {
        pattern.append(at == diskAt ? "{disk}" : isConstant.test(at) ? token.text() : "{}");
      }
    }
    return pattern.toString();
  }
}
