package hanoi.io.puzzle;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import hanoi.api.Position;
import hanoi.io.text.BadInputException;
import hanoi.io.text.Shown;
import hanoi.io.text.WholeNumber;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The two ways to write a position. Both list the pegs from the left, each bottom first. */
public enum PositionText {
  /** {@code 3,2/1/} */
  SLASHES("", "/", ""),

  /** {@code [[3,2],[1],[]]} */
  JSON("[[", "],[", "]]");

  private static final Splitter DISKS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.is(','))).omitEmptyStrings();

  private final String open;
  private final String betweenPegs;
  private final String close;

  PositionText(String open, String betweenPegs, String close) {
    this.open = open;
    this.betweenPegs = betweenPegs;
    this.close = close;
  }

  /** Reads either way; {@code what} names the text in an error. */
  static Position parse(String what, String text) {
    PositionText form = text.strip().startsWith("[") ? JSON : SLASHES;
    String tidy = form == JSON ? withoutSpaceAroundPunctuation(text) : text;
    if (!tidy.startsWith(form.open) || !tidy.endsWith(form.close)) {
      throw new BadInputException(
          what + ": " + Shown.quoted(text) + " is not a position like [[3,2],[1],[]] or 3,2/1/");
    }
    String inside = tidy.substring(form.open.length(), tidy.length() - form.close.length());
    List<String> pegs = Splitter.on(form.betweenPegs).splitToList(inside);
    try {
      return Position.of(pegs.stream().map(peg -> stack(what, peg)).toArray(int[][]::new));
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          what
              + " "
              + Shown.quoted(text)
              + ": "
              + e.getMessage()
              + "; list every peg, each bottom first, as in 3,2/1/");
    }
  }

  private static String withoutSpaceAroundPunctuation(String text) {
    return CharMatcher.whitespace()
        .trimAndCollapseFrom(text, ' ')
        .replaceAll(" ?([\\[\\],]) ?", "$1");
  }

  private static int[] stack(String what, String disks) {
    return DISKS
        .splitToStream(disks)
        .mapToInt(disk -> WholeNumber.parse(what + ": a disk", disk, 1, Position.MAX_DISKS))
        .toArray();
  }

  /** Writes one line. */
  public void write(Position position, OutputStream out) throws IOException {
    for (int peg = 1; peg <= position.pegs(); peg++) {
      out.write((peg == 1 ? open : betweenPegs).getBytes(US_ASCII));
      int[] disks = position.disksOn(peg);
      for (int i = 0; i < disks.length; i++) {
        out.write(((i == 0 ? "" : ",") + disks[i]).getBytes(US_ASCII));
      }
    }
    out.write((close + "\n").getBytes(US_ASCII));
  }
}
