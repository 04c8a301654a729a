package hanoi.check.attempt;

import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.check.Ending;
import hanoi.check.event.Event;
import hanoi.check.event.Omission;
import hanoi.check.event.WrittenMove;
import hanoi.check.scan.ReadingOptions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One sequence of moves from the start. What its pegs' names mean shows only as they come, so it is
 * played again whenever a new name changes that. Leading numbers are not held against a move here.
 */
public final class Attempt {
  /** Further names cannot change the naming, and are pegs that do not exist. */
  private static final int MAX_NAMES = 200;

  private final Puzzle puzzle;
  private final ReadingOptions options;
  private final boolean isList;
  private final List<WrittenMove> moves = new ArrayList<>();
  private final List<WrittenMove> movesAfterBreak = new ArrayList<>();
  private final BitSet runStarts = new BitSet(); // the moves that follow some text
  private final Map<String, Integer> pegByName = new LinkedHashMap<>();
  private boolean hasNewName;
  private @Nullable PegNaming naming;
  private @Nullable Referee referee; // after the legal moves so far; null if none has been played
  private Event.@Nullable Broken broken;
  private Ending ending = Ending.COMPLETE;
  private boolean isClosed; // it takes no more moves
  private int movesBeforeLikelyGap = -1;

  Attempt(Puzzle puzzle, ReadingOptions options, boolean isList) {
    this.puzzle = puzzle;
    this.options = options;
    this.isList = isList;
  }

  public static Attempt of(List<WrittenMove> moves, Puzzle puzzle, ReadingOptions options) {
    Attempt attempt = new Attempt(puzzle, options, false);
    moves.forEach(attempt::add);
    return attempt;
  }

  void add(WrittenMove move) {
    if (broken != null) {
      movesAfterBreak.add(move);
      return;
    }
    moves.add(move);
    ending = Ending.COMPLETE;
    addName(move.from());
    addName(move.to());
  }

  private void addName(String name) {
    if (!pegByName.containsKey(name) && pegByName.size() < MAX_NAMES) {
      pegByName.put(name, PegNaming.NO_PEG);
      hasNewName = true;
    }
  }

  /** Says that some text comes before the next move. Numbering may start again there. */
  void startRun() {
    runStarts.set(moves.size());
  }

  /** Takes back the moves from an index on, and gives them. */
  List<WrittenMove> takeBack(int index) {
    List<WrittenMove> taken = List.copyOf(moves.subList(index, moves.size()));
    moves.subList(index, moves.size()).clear();
    if (referee != null && referee.moves() > index) {
      referee = null;
    }
    return taken;
  }

  void breakAt(Event.Broken entry) {
    if (!isClosed) {
      broken = entry;
      isClosed = true;
    }
  }

  void cutOff() {
    if (!isClosed && ending != Ending.ELIDED) {
      ending = Ending.CUT_OFF;
    }
    isClosed = true;
  }

  /** Records a gap after the last move. */
  void skip(Omission omission) {
    if (isClosed || omission == Omission.NONE) {
      return;
    }
    if (omission == Omission.LIKELY && movesBeforeLikelyGap < 0 && !hasFailed() && !isSolved()) {
      movesBeforeLikelyGap = moves.size();
    }
    ending = Ending.ELIDED;
    isClosed = omission == Omission.STATED;
  }

  /**
   * Ends the attempt. Moves after a likely gap count only if they reach the goal; otherwise they
   * are taken back and returned.
   */
  List<WrittenMove> finish() {
    if (movesBeforeLikelyGap < 0 || isSolved()) {
      movesBeforeLikelyGap = -1;
      return List.of();
    }
    broken = null;
    ending = Ending.ELIDED;
    isClosed = true;
    return takeBack(movesBeforeLikelyGap);
  }

  public boolean isList() {
    return isList;
  }

  boolean isClosed() {
    return isClosed;
  }

  boolean endsInGap() {
    return movesBeforeLikelyGap >= 0 || endsInStatedGap();
  }

  public boolean endsInStatedGap() {
    return ending == Ending.ELIDED && isClosed;
  }

  public List<WrittenMove> moves() {
    return moves;
  }

  /** The moves that follow its broken entry, and so are not played. */
  List<WrittenMove> movesAfterBreak() {
    return movesAfterBreak;
  }

  /** The names that it gives the pegs, in the order in which they first come. */
  public List<String> names() {
    return List.copyOf(pegByName.keySet());
  }

  public Event.@Nullable Broken broken() {
    return broken;
  }

  public Ending ending() {
    return ending;
  }

  /** Null if it has no moves, or the order of its pegs' names is not evident. */
  public @Nullable PegNaming naming() {
    if (hasNewName && !moves.isEmpty()) {
      hasNewName = false;
      PegNaming now =
          PegNaming.of(moves.get(0), pegByName.keySet(), options, puzzle.pegs()).orElse(null);
      if (!Objects.equals(now, naming)) {
        referee = null;
      }
      naming = now;
      pegByName.replaceAll((name, old) -> now == null ? PegNaming.NO_PEG : now.peg(name));
    }
    return naming;
  }

  /** The peg from 1 that a name stands for, which need not exist. */
  public int peg(String name) {
    PegNaming known = naming();
    Integer peg = pegByName.get(name);
    return peg != null ? peg : known == null ? PegNaming.NO_PEG : known.peg(name);
  }

  private Referee played() {
    naming();
    if (referee == null) {
      referee = Referee.of(puzzle);
    }
    boolean isLegal = true;
    while (isLegal && referee.moves() < moves.size()) {
      isLegal = tryMove(referee, moves.get((int) referee.moves()));
    }
    return referee;
  }

  private boolean isLegal(Referee at, WrittenMove move) {
    int from = peg(move.from());
    return at.allows(from, peg(move.to()))
        && (move.disk().isEmpty() || WrittenMove.valueOf(move.disk()) == at.top(from));
  }

  private boolean tryMove(Referee at, WrittenMove move) {
    boolean isLegal = isLegal(at, move);
    if (isLegal) {
      at.move(peg(move.from()), peg(move.to()));
    }
    return isLegal;
  }

  public long legalMoves() {
    return played().moves();
  }

  boolean hasFailed() {
    return broken != null || legalMoves() < moves.size();
  }

  public boolean isSolved() {
    return !hasFailed() && isOnGoal(played(), puzzle);
  }

  /** Most positions differ from a tower in their top disks, which are quicker to look at. */
  public static boolean isOnGoal(Referee referee, Puzzle puzzle) {
    int usedPegs = 0;
    for (int peg = 1; peg <= puzzle.pegs(); peg++) {
      usedPegs += Integer.signum(referee.top(peg));
    }
    return (usedPegs <= 1 || !puzzle.goal().isTower()) && puzzle.isSolvedBy(referee.position());
  }

  boolean canGoOnWith(WrittenMove move) {
    return !isClosed && !hasFailed() && isLegal(played(), move);
  }

  /** How many of some further moves would be legal, or one more than all if they reach the goal. */
  int reachWith(List<WrittenMove> run) {
    Referee trial = Referee.of(puzzle.startingFrom(played().position()));
    int legal = 0;
    while (legal < run.size() && tryMove(trial, run.get(legal))) {
      legal++;
    }
    return legal == run.size() && isOnGoal(trial, puzzle) ? legal + 1 : legal;
  }

  /** Its runs of moves, which some text divides. */
  List<List<WrittenMove>> runs() {
    List<List<WrittenMove>> runs = new ArrayList<>();
    for (int start = 0; start < moves.size(); ) {
      int next = runStarts.nextSetBit(start + 1);
      int end = next < 0 ? moves.size() : Math.min(next, moves.size());
      runs.add(moves.subList(start, end));
      start = end;
    }
    return runs;
  }

  /** Whether some moves stand in a row among its own, by its names for the pegs or by their own. */
  boolean holds(List<WrittenMove> stretch) {
    boolean withDisks =
        Stream.concat(moves.stream(), stretch.stream()).noneMatch(move -> move.disk().isEmpty());
    String all = spelled(moves, withDisks);
    return all.contains(spelled(stretch, withDisks))
        || all.contains(of(stretch, puzzle, options).spelled(stretch, withDisks));
  }

  private String spelled(List<WrittenMove> some, boolean withDisks) {
    StringBuilder text = new StringBuilder(";");
    for (WrittenMove move : some) {
      text.append(withDisks ? move.disk() : "")
          .append(' ')
          .append(peg(move.from()))
          .append(' ')
          .append(peg(move.to()))
          .append(';');
    }
    return text.toString();
  }

  /** Leading numbers are steps if three in four count up by one, and otherwise disks. */
  public boolean leadsAreSteps() {
    int leads = 0;
    int counting = 0;
    int last = 0;
    for (int i = 0; i < moves.size(); i++) {
      int lead = WrittenMove.valueOf(moves.get(i).lead());
      if (lead != WrittenMove.ABSENT) {
        boolean restarts = lead <= 1 && (leads == 0 || runStarts.get(i));
        counting += restarts || lead == last + 1 ? 1 : 0;
        leads++;
        last = lead;
      }
    }
    // On more pegs the disks themselves often start 1, 2, 3, so exactly three in four is too few.
    boolean disksMayCount = leads > 3 && puzzle.pegs() > 3;
    return leads > 0 && (disksMayCount ? 4 * counting > 3 * leads : 4 * counting >= 3 * leads);
  }
}
