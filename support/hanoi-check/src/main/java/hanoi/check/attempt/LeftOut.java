package hanoi.check.attempt;

import static java.util.stream.Collectors.joining;

import hanoi.check.event.WrittenMove;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The moves that were written but not replayed, so that notes can name them by their lines. */
public final class LeftOut {
  /** A note lists so many stretches of lines. The last takes in any that follow. */
  private static final int MAX_RANGES = 12;

  /** Why, as a note says it after the lines. */
  enum Reason {
    DRAFT("taken for a draft"),
    RECAP("taken for a recap or an explanation"),
    CORRECTED("corrected by a later move"),
    ECHO("taken to repeat the move before"),
    TITLE("taken for a title"),
    AFTER_GAP("not judged, since moves before are missing"),
    SUSPECT("passed over, though perhaps meant as a move");

    private final String words;

    Reason(String words) {
      this.words = words;
    }
  }

  private final Map<Reason, List<long[]>> ranges =
      new EnumMap<>(Reason.class); // first and last line

  void add(Reason reason, List<WrittenMove> moves) {
    if (!moves.isEmpty()) {
      add(reason, moves.get(0).line(), moves.get(moves.size() - 1).line());
    }
  }

  void add(Reason reason, long first, long last) {
    List<long[]> known = ranges.computeIfAbsent(reason, any -> new ArrayList<>());
    long[] latest = known.isEmpty() ? null : known.get(known.size() - 1);
    if (latest != null
        && (known.size() == MAX_RANGES || (first >= latest[0] && first <= latest[1] + 1))) {
      latest[0] = Math.min(latest[0], first);
      latest[1] = Math.max(latest[1], last);
    } else {
      known.add(new long[] {first, last});
    }
  }

  /** As in "lines 1 to 2, 5 were taken for a draft". */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    ranges.forEach(
        (reason, known) -> {
          boolean isOneLine = known.size() == 1 && known.get(0)[0] == known.get(0)[1];
          String lines =
              known.stream()
                  .map(range -> range[0] == range[1] ? "" + range[0] : range[0] + " to " + range[1])
                  .collect(joining(", "));
          notes.add(
              (isOneLine ? "line " + lines + " was " : "lines " + lines + " were ") + reason.words);
        });
    return notes;
  }
}
