package hanoi.io.format;

import hanoi.api.BadInputException;
import hanoi.api.MoveSink;
import hanoi.api.SinkRequest;
import hanoi.io.text.MessageText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of one move, as in {@code "{disk}: {from}->{to}"}: slots, and the wording around them.
 *
 * @param text as it was written
 * @param wording what stands before each slot, and after the last
 */
public record MovePattern(String text, List<String> wording, List<Slot> slots) {
  private static final int MAX_LENGTH = 500;

  /** A place in the pattern where a value of the move stands. */
  public enum Slot {
    FROM("{from}"),
    TO("{to}"),
    DISK("{disk}"),
    STEP("{step}"),
    /** Any one token; for reading only. */
    ANY("{}");

    public final String mark;

    Slot(String mark) {
      this.mark = mark;
    }
  }

  /** Reads a user's pattern; {@code what} names it in an error. */
  public static MovePattern parse(String what, String text) {
    MovePattern pattern = ofEntry(text);
    String problem = "";
    Matcher unknown = Pattern.compile("\\{\\w+}").matcher(String.join(" ", pattern.wording));
    if (unknown.find()) {
      problem = "has the unknown slot " + MessageText.quoted(unknown.group());
    } else if (!pattern.slots.contains(Slot.TO)) {
      problem = "has no {to}";
    } else if (!pattern.slots.contains(Slot.FROM) && !pattern.slots.contains(Slot.DISK)) {
      problem = "has no {from} and no {disk}";
    } else if (text.contains("\n") || text.contains("\r") || text.length() > MAX_LENGTH) {
      problem = "is not one line of at most " + MAX_LENGTH + " characters";
    }
    if (!problem.isEmpty()) {
      throw new BadInputException(
          what
              + " "
              + MessageText.quoted(text)
              + " "
              + problem
              + "; a pattern needs {to}, and {from} or {disk}, and it may have {step}");
    }
    return pattern;
  }

  /** Splits a pattern at its slots. Unlike {@link #parse}, it accepts any text. */
  public static MovePattern ofEntry(String text) {
    List<String> wording = new ArrayList<>();
    List<Slot> slots = new ArrayList<>();
    int begin = 0;
    for (int at = text.indexOf('{'); at >= 0; at = text.indexOf('{', at + 1)) {
      for (Slot slot : Slot.values()) {
        if (text.startsWith(slot.mark, at)) {
          wording.add(text.substring(begin, at));
          slots.add(slot);
          begin = at + slot.mark.length();
        }
      }
    }
    wording.add(text.substring(begin));
    return new MovePattern(text, List.copyOf(wording), List.copyOf(slots));
  }

  /** Opens a sink that writes a line for each move. */
  public MoveSink open(SinkRequest request) {
    if (slots.contains(Slot.ANY)) {
      throw new BadInputException(
          "{} stands for any word of an answer, so a pattern with it cannot write moves");
    }
    return new TextSink(ofEntry(text + "\n"), false, request);
  }
}
