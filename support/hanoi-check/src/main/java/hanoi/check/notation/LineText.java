package hanoi.check.notation;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import hanoi.check.text.Kind;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import hanoi.io.text.MessageText;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The parsed text of a line, without its place in the answer. A long answer repeats a few dozen
 * different lines. Equal lines share one of these objects, so each is parsed once. Not thread-safe.
 */
public final class LineText {
  /** A longer run of dots divides the text, and is no gap. */
  private static final int MAX_DOTS = 7;

  public final Tokens tokens;

  /** The number with which it starts, or null. */
  public final @Nullable StepLabel label;

  private final int pegs;
  private @Nullable List<WrittenMove> knownMoves;
  private @Nullable String wording;
  private @Nullable String shape;

  public LineText(Tokens tokens, int pegs) {
    this.tokens = tokens;
    this.pegs = pegs;
    label = StepLabel.of(tokens);
  }

  /** The moves that fill it in a known notation, apart from a label and a remark. */
  public List<WrittenMove> knownMoves() {
    if (knownMoves == null) {
      knownMoves = MoveParser.moves(tokens, pegs);
    }
    return knownMoves;
  }

  /**
   * The line's <em>wording</em>: its words and arrows, without its values. The lines of one print
   * statement share it. "Stack 1 -> 3 2" and "Stack 2 ->" both give "stack ->". A number alone
   * gives "0", which sets a count apart from a row of a drawing.
   */
  public String wording() {
    if (wording == null) {
      StringBuilder words = new StringBuilder();
      for (Token token : tokens) {
        if (token.kind().isWord() || token.isAny(Kind.ARROW, Kind.LEFT_ARROW, Kind.ELLIPSIS)) {
          words.append(words.isEmpty() ? "" : " ").append(wordOf(token));
        }
      }
      wording = isLoneNumber() ? "0" : words.toString();
    }
    return wording;
  }

  /**
   * The line's <em>shape</em>: its text with a % for each token that could be a peg. "1. A -> C"
   * gives "% . % -> %".
   */
  public String shape() {
    if (shape == null) {
      StringBuilder parts = new StringBuilder(tokens.source().length());
      for (Token token : tokens) {
        parts.append(token.couldBePeg() ? "%" : token.text()).append(' ');
      }
      shape = parts.toString();
    }
    return shape;
  }

  /** The parts of its wording: words in lower case, arrows, and "%" for a name such as "left". */
  public Set<String> words() {
    return isLoneNumber()
        ? Set.of()
        : Splitter.on(' ').omitEmptyStrings().splitToStream(wording()).collect(toSet());
  }

  private String wordOf(Token token) {
    return token.couldBePeg() || isTwoLetters(token) ? "%" : token.text().toLowerCase(Locale.ROOT);
  }

  /** Whether the given token could be two pegs side by side, as "BD" could. */
  public boolean isTwoLetters(Token token) {
    return token.is(Kind.WORD)
        && token.text().length() == 2
        && token
            .text()
            .matches(
                tokens.size() == 1
                    ? "[A-Za-z]+"
                    : token.equals(tokens.get(0)) ? "[A-Z]+|[a-z]+" : "[A-Z]+");
  }

  public boolean isLoneNumber() {
    return tokens.size() == 1 && tokens.get(0).is(Kind.NUMBER);
  }

  /** Whether it has no word and no value, as "-----" and a code fence have none. */
  public boolean isDivider() {
    return !isGap()
        && (tokens.isEmpty()
            || (tokens.get(0).is(Kind.FENCE) && tokens.size() <= 2)
            || !(tokens.hasWord() || tokens.has(Kind.NUMBER, Kind.LETTER, Kind.NAME)));
  }

  /** Whether it starts with "..." or "etc", after any marks. */
  public boolean isGap() {
    for (Token token : tokens) {
      if (token.isValue() || token.kind().isWord()) {
        return token.text().equalsIgnoreCase("etc");
      }
      if (token.is(Kind.ELLIPSIS)) {
        return token.text().length() <= MAX_DOTS;
      }
    }
    return false;
  }

  /**
   * Whether it heads the moves that follow, as "Then:", "# Part 2", "Phase 2" and "Move 2 disks to
   * B" do. A table's header and "..." count too. Any line that ends in a colon counts, even if it
   * names a move.
   */
  public boolean isHeading() {
    int start = label == null ? 0 : label.end();
    int disks =
        start + Iterables.indexOf(tokens.from(start), token -> token.isAny(Kind.DISKS, Kind.COLON));
    boolean isAboutTower =
        tokens.peek(disks).is(Kind.DISKS)
            && !tokens.peek(disks + 1).isAny(Kind.MOVE, Kind.DISK) // as after "Number of disks"
            && tokens.from(disks).has(Kind.TO, Kind.ARROW)
            && movesBehindPrompt().isEmpty();
    boolean isMarkdownHeading =
        tokens.get(0).is(Kind.HASH)
            && (tokens.peek(1).is(Kind.HASH) || tokens.peek(1).start() > tokens.get(0).end());
    return endsInColon()
        || isAboutTower
        || isMarkdownHeading
        || tokens.get(0).text().matches("(?i)phase|stage|part")
        || isGap()
        || TableHeader.withPegColumns(tokens) != null;
  }

  public boolean endsInColon() {
    return tokens.last().is(Kind.COLON);
  }

  /** Whether it has the word "answer", or LaTeX's box, in which models put theirs. */
  public boolean saysAnswer() {
    return tokens.has(Kind.ANSWER) && (says("answer") || says("boxed"));
  }

  /** Whether it has the given word, in upper or lower case. */
  public boolean says(String word) {
    return tokens.hasWord() && tokens.count(token -> token.text().equalsIgnoreCase(word)) > 0;
  }

  /** Whether it starts with a move that has "to" or an arrow, whatever follows. */
  public boolean startsWithMove() {
    return MoveParser.startsWithMove(tokens, pegs);
  }

  /** The moves that fill the rest of it after a prompt, as in "How many disks? A -> C". */
  public List<WrittenMove> movesBehindPrompt() {
    for (int start : tokens.promptEnds()) {
      List<WrittenMove> moves = MoveParser.moves(tokens.from(start), pegs);
      if (!moves.isEmpty()) {
        return moves;
      }
    }
    return List.of();
  }

  /** Whether it could be a line like {@code whole} that was cut off, as "Move disk 1 fr" is. */
  public boolean isStartOf(LineText whole) {
    for (int i = 0; i < tokens.size(); i++) {
      Token example = whole.tokens.peek(i);
      boolean isCutWord = i == tokens.size() - 1 && example.text().startsWith(tokens.get(i).text());
      if (!isCutWord && !tokens.get(i).isLike(example)) {
        return false;
      }
    }
    return true;
  }

  public String quoted() {
    return MessageText.quoted(
        tokens.text().replaceAll(" *" + AnswerText.LIST.strip(), " […]").strip());
  }
}
