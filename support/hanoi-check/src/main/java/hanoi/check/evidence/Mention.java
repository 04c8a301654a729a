package hanoi.check.evidence;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import hanoi.api.Move;
import hanoi.check.forms.Candidate;
import hanoi.check.notation.Entry;
import hanoi.check.notation.Line;
import hanoi.check.notation.Passage;
import hanoi.check.notation.PegNaming;
import hanoi.check.notation.Routes;
import hanoi.check.notation.StepLabel;
import hanoi.check.notation.WrittenMove;
import hanoi.check.text.Kind;
import hanoi.check.text.Last;
import hanoi.check.text.Token;
import hanoi.check.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The moves that one line holds or speaks of. A whole list counts as one line.
 *
 * @param lastLine the number of the line of its last move
 */
public record Mention(Line line, long lastLine, List<Move> moves, Role role) {
  /** How a line gives its moves. */
  public enum Role {
    /** They were read as a list, or as step 1, and so do not simply go on from the line before. */
    OPENING,
    /** They were read as a line of a candidate. */
    READ,
    /** They were not read, but a sentence names them: "So it is A to C, A to B". */
    SENTENCE,
    /** The line only names two pegs, as a move in an unknown wording would. */
    TWO_PEGS
  }

  /**
   * From this many moves on, a sentence gives a sequence. With fewer, it may just describe the
   * puzzle.
   */
  public static final int MIN_MOVES_IN_SEQUENCE = 3;

  public boolean isRead() {
    return role == Role.OPENING || role == Role.READ;
  }

  /** The lines that a candidate was read from, with the steps that were replaced in it. */
  public static List<Mention> within(Candidate candidate) {
    Passage passage = candidate.passage();
    Function<List<Entry>, List<Move>> resolve =
        entries ->
            ImmutableList.copyOf(
                Lists.transform(entries, entry -> candidate.naming().resolve(entry.move())));
    List<Entry> all =
        ImmutableList.copyOf(Iterables.concat(passage.written(), candidate.replaced()));
    if (!candidate.isInLines()) {
      return all.isEmpty()
          ? List.of()
          : List.of(
              new Mention(
                  passage.start(), Last.of(all).line().number(), resolve.apply(all), Role.OPENING));
    }
    List<Mention> mentions = new ArrayList<>();
    for (List<Entry> entries : Entry.byLine(all)) {
      Line line = entries.get(0).line();
      StepLabel label = line.text().label;
      Role role =
          label != null && label.number() == 1 && !label.mayNamePeg() ? Role.OPENING : Role.READ;
      mentions.add(new Mention(line, line.number(), resolve.apply(entries), role));
    }
    return mentions;
  }

  /** The mentions among lines that were not read. */
  public static List<Mention> outside(List<Line> lines, PegNaming naming) {
    List<Mention> mentions = new ArrayList<>();
    for (Line line : lines) {
      List<Move> moves = movesIn(line.tokens(), naming);
      if (!moves.isEmpty()) {
        mentions.add(new Mention(line, line.number(), moves, Role.SENTENCE));
      } else if (line.tokens().count(naming::isPeg) >= 2) {
        List<Token> pegs = Lists.reverse(line.tokens().stream().filter(naming::isPeg).toList());
        Move move =
            new Move(
                WrittenMove.ABSENT, naming.peg(pegs.get(1).text()), naming.peg(pegs.get(0).text()));
        mentions.add(new Mention(line, line.number(), List.of(move), Role.TWO_PEGS));
      }
    }
    return mentions;
  }

  /**
   * The moves between existing pegs that a sentence names: each "A to C" or "disk 1 to C", or else
   * a row of pairs such as "(1, 3)" or "AC". Moves of several disks at once, as in "2 disks from A
   * to B", are left out, and so are cycles such as "A -> C -> B".
   */
  public static List<Move> movesIn(Tokens tokens, PegNaming naming) {
    List<Move> linked = new ArrayList<>();
    List<Move> pairs = new ArrayList<>();
    boolean isAboutTower = false;
    String disk = "";
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      isAboutTower = token.is(Kind.DISKS) || (isAboutTower && !token.isAny(Kind.STOP, Kind.COLON));
      disk =
          token.is(Kind.DISK) && tokens.peek(at + 1).is(Kind.NUMBER)
              ? tokens.get(at + 1).text()
              : disk;
      WrittenMove pair = Routes.enclosedAt(tokens, at);
      if (pair != null && naming.exists(pair.from()) && naming.exists(pair.to())) {
        pairs.add(naming.resolve(pair));
      }
      WrittenMove move = Routes.at(tokens, at);
      if (move != null
          && naming.exists(move.to())
          && (move.from().isEmpty() || naming.exists(move.from()))) {
        if (!isAboutTower && !isInCycle(tokens, at)) {
          linked.add(naming.resolve(move.disk().isEmpty() ? move.withDisk(disk) : move));
        }
        isAboutTower = false;
        disk = "";
      }
    }
    return pairs.size() > Math.max(1, linked.size()) ? pairs : linked;
  }

  private static boolean isInCycle(Tokens tokens, int at) {
    return (tokens.peek(at + 3).is(Kind.ARROW) && Routes.linkedAt(tokens, at + 2) != null)
        || (tokens.peek(at - 1).is(Kind.ARROW)
            && at >= 2
            && Routes.linkedAt(tokens, at - 2) != null);
  }
}
