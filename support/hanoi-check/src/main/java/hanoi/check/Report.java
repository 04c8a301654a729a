package hanoi.check;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import hanoi.api.Move;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.check.notation.PegNaming;
import hanoi.check.notation.ReadingOptions;
import hanoi.check.replay.Distances;
import hanoi.check.replay.Fault;
import hanoi.check.replay.Replay;
import hanoi.check.replay.Waste;
import hanoi.io.picture.Screen;
import hanoi.io.puzzle.PegNames;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a {@link Checker} found. Immutable. */
public final class Report {
  /** The keys of {@link #toMap}, in order. */
  public static final List<String> KEYS =
      List.of(
          "verdict",
          "legal_moves",
          "shortest",
          "remaining",
          "first_wasted_move",
          "error",
          "notation",
          "first_peg",
          "lines",
          "notes",
          "ending",
          "pattern",
          "position",
          "next_move");

  /** A larger position would swell each line of JSON. */
  private static final int MAX_DISKS_LISTED = 64;

  final Puzzle puzzle;
  final PegNames names;
  final @Nullable Fault fault;
  final @Nullable Waste waste;
  final @Nullable String notation;
  final long firstLine;
  final long lastLine;
  final long writtenMoves;
  private final Verdict verdict;
  private final long legalMoves;
  private final Position position;
  private final @Nullable BigInteger shortest;
  private final boolean isPresumed;
  private final @Nullable BigInteger remaining;
  private final @Nullable Move nextMove;
  private final PegNames namesInOptions;
  private final @Nullable Ending ending;
  private final int firstPeg;
  private final @Nullable String wrongCount;
  private final @Nullable String pattern;
  private final List<String> notes;

  /** Reports on moves that came as Java values. */
  Report(Replay replay, Distances distances, ReadingOptions options) {
    this(replay, distances, options, PegNaming.of(options, distances.puzzle()), null, List.of());
  }

  /** Reports on moves that were read from a text. */
  Report(
      Replay replay,
      Distances distances,
      ReadingOptions options,
      PegNaming naming,
      @Nullable String guessed,
      List<String> readingNotes) {
    puzzle = distances.puzzle();
    names = naming.pegNames();
    firstPeg = naming.firstPeg;
    fault = replay.fault();
    notation = replay.notation();
    firstLine = replay.firstLine();
    lastLine = replay.lastLine();
    legalMoves = replay.legalMoves();
    writtenMoves = replay.writtenMoves();
    wrongCount = replay.wrongCount();
    position = replay.position();
    ending = replay.ending();
    pattern = options.pattern() == null ? guessed : options.pattern().text();
    Distances known = replay.isSolved() ? distances.atAnyCost() : distances;
    shortest = known.shortest();
    isPresumed = known.isPresumed();
    remaining = known.from(position);
    nextMove = puzzle.disks() <= MAX_DISKS_LISTED ? known.nextMove(position) : null;
    namesInOptions = options.names();
    waste = replay.waste();
    if (fault == null) {
      verdict = distances.verdict(replay.isSolved(), legalMoves);
    } else {
      verdict = fault.illegalMove() == null ? Verdict.UNREADABLE : Verdict.ILLEGAL;
    }
    notes = Stream.concat(ReportText.notes(this, options).stream(), readingNotes.stream()).toList();
  }

  /** {@return what the answer amounts to} */
  public Verdict verdict() {
    return verdict;
  }

  /** {@return the number of moves before the first fault} */
  public long legalMoves() {
    return legalMoves;
  }

  /** {@return the position after the legal moves} */
  public Position position() {
    return position;
  }

  /** {@return the least known number of moves for the puzzle} */
  public Optional<BigInteger> shortest() {
    return Optional.ofNullable(shortest);
  }

  /** {@return whether {@link #shortest()} is only presumed to be the least} */
  public boolean isPresumed() {
    return isPresumed;
  }

  /** {@return the distance from {@link #position()} to the goal, if it is known} */
  public Optional<BigInteger> remaining() {
    return Optional.ofNullable(remaining);
  }

  /**
   * {@return the first move of a shortest way on from {@link #position()}} It is empty at the goal,
   * above 64 disks, and whenever {@link #remaining()} is empty.
   */
  public Optional<Move> nextMove() {
    return Optional.ofNullable(nextMove);
  }

  /**
   * {@return the number, from 1, of the first legal move that is known not to bring the goal
   * nearer}
   */
  public OptionalLong firstWastedMove() {
    return waste == null ? OptionalLong.empty() : OptionalLong.of(waste.move());
  }

  /** {@return why it is illegal or unreadable, as JSON reports say it: "empty-peg", for example} */
  public Optional<String> reason() {
    return Optional.ofNullable(fault).map(Fault::reason);
  }

  /** {@return the code of the objection that made the answer unreadable, such as "unread-move"} */
  public Optional<String> objection() {
    return Optional.ofNullable(fault).map(Fault::objection);
  }

  /**
   * {@return the move that breaks a rule; its pegs need not exist, and its disk is -1 if unnamed}
   */
  public Optional<Move> illegalMove() {
    return Optional.ofNullable(fault).map(Fault::illegalMove);
  }

  /** {@return the line, from 1, of the illegal move or of the line in doubt} */
  public OptionalLong line() {
    return fault == null || fault.line() == 0
        ? OptionalLong.empty()
        : OptionalLong.of(fault.line());
  }

  /**
   * {@return the line to look at: the fault's, the first wasted move's, or the last move's; or 0}
   */
  public long lineOfInterest() {
    return line().orElse(waste == null ? lastLine : waste.line());
  }

  /**
   * {@return how the answer ends; empty if a fault came first, unless it is known to be cut off}
   */
  public Optional<Ending> ending() {
    return Optional.ofNullable(ending);
  }

  /** {@return the pattern that it was read by, whether given or guessed} */
  public Optional<String> pattern() {
    return Optional.ofNullable(pattern);
  }

  /** {@return what the answer was taken to call each peg, from the first} */
  public List<String> pegNames() {
    return IntStream.rangeClosed(1, puzzle.pegs()).mapToObj(names::of).toList();
  }

  /** {@return the digits of a count that the answer states, if it lists another number of moves} */
  public Optional<String> wrongCount() {
    return Optional.ofNullable(wrongCount);
  }

  /** {@return what was assumed or passed over, in words} */
  public List<String> notes() {
    return notes;
  }

  /** {@return the one fact that explains the verdict, in a line that is safe for a terminal} */
  public String explanation() {
    return ReportText.explanation(this);
  }

  /** {@return the part of the explanation that says how to make the answer readable} */
  public Optional<String> remedy() {
    return Optional.ofNullable(fault).map(Fault::remedy).filter(advice -> !advice.isEmpty());
  }

  /** {@return the verdict and its explanation} */
  public String message() {
    return verdict.label() + ": " + explanation();
  }

  /** {@return the report as {@code --json} gives it: strings, numbers, lists, maps and nulls} */
  @SuppressWarnings("exports") // callers compile without JSpecify
  public Map<String, @Nullable Object> toMap() {
    List<@Nullable Object> values =
        Arrays.asList(
            verdict.label(),
            legalMoves,
            shortest,
            remaining,
            waste == null ? null : waste.move(),
            fault == null ? null : error(fault),
            notation,
            firstPeg,
            firstLine == 0 ? null : List.of(firstLine, lastLine),
            notes,
            ending == null ? null : ending.label(),
            pattern,
            puzzle.disks() <= MAX_DISKS_LISTED ? stacks() : null,
            nextMove == null ? null : fields(nextMove));
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    for (int i = 0; i < KEYS.size(); i++) {
      map.put(KEYS.get(i), values.get(i));
    }
    return map;
  }

  private List<List<Integer>> stacks() {
    return IntStream.rangeClosed(1, puzzle.pegs())
        .mapToObj(peg -> Ints.asList(position.disksOn(peg)))
        .toList();
  }

  private Map<String, Object> fields(Move move) {
    IntFunction<Object> name =
        peg ->
            namesInOptions.names().isEmpty()
                ? Integer.valueOf(namesInOptions.of(peg))
                : namesInOptions.of(peg);
    return ImmutableMap.of(
        "disk", move.disk(), "from", name.apply(move.from()), "to", name.apply(move.to()));
  }

  private Map<String, @Nullable Object> error(Fault found) {
    Map<String, @Nullable Object> error = new LinkedHashMap<>();
    error.put("move", found.isAtMove() ? legalMoves + 1 : null);
    error.put("line", found.line() == 0 ? null : found.line());
    error.put("reason", found.reason());
    error.put("message", found.message());
    error.put("objection", found.objection());
    return error;
  }

  /** {@return the whole report for people, with a picture that fits a screen of this size} */
  public String toString(int columns, int rows, boolean hasColour) {
    return ReportText.of(this, new Screen(columns, rows, false, hasColour));
  }

  /** {@return the whole report for people, with a picture of where it went wrong} */
  @Override
  public String toString() {
    return ReportText.of(this, Screen.PLAIN);
  }
}
