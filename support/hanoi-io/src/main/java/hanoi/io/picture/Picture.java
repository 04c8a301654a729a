package hanoi.io.picture;

import com.google.common.math.IntMath;
import hanoi.api.Position;
import hanoi.api.Rules;
import hanoi.io.puzzle.PegNames;
import hanoi.io.puzzle.RulesText;
import hanoi.io.text.MessageText;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws positions in ASCII, with colour if the screen has it. Pegs that do not fit side by side
 * wrap into several rows, called bands. A stack that is too tall shows its top and its bottom, with
 * "+N more" between them. The size of a drawing depends only on the numbers of disks and pegs, so
 * that the frames of an animation can overwrite each other.
 */
public final class Picture {
  /** Backgrounds from the 256-colour palette, all light enough for black labels. */
  private static final int[] COLOURS = {203, 215, 221, 149, 79, 75, 141, 212};

  private static final int WOOD = 243;

  /** The lowest pole has room for a top disk, the "+N more" mark and a bottom disk. */
  private static final int MIN_HEIGHT = 3;

  private static final int MIN_COLUMN = 7;

  private final PegNames names;
  private final String aboutRules;
  private final Screen screen;

  public Picture(PegNames names, Rules rules, Screen screen) {
    aboutRules = rules.isStandard() ? "" : " (rules: " + RulesText.of(rules, names) + ")";
    this.names = names;
    this.screen = screen;
  }

  /** Returns the caption and the drawing. Every line ends with a line feed. */
  public String draw(Position position, String caption) {
    int disks = position.disks();
    int narrowest = (Integer.toString(disks).length() + 2) | 1; // odd, to sit evenly on the pole
    int fitting = Math.max(1, (screen.columns() + 1) / (Math.max(narrowest, 5) + 1));
    int bands = IntMath.divide(position.pegs(), fitting, RoundingMode.CEILING);
    int perBand = IntMath.divide(position.pegs(), bands, RoundingMode.CEILING);
    int room = Math.max(narrowest, (screen.columns() + 1) / perBand - 1);
    int widest = Math.min(room, narrowest + 2 * disks);
    Layout layout =
        new Layout(
            disks,
            narrowest,
            widest,
            Math.min(room, Math.max(Math.max(MIN_COLUMN, names.widest()), widest + 2)),
            Math.min(disks + 1, Math.max(MIN_HEIGHT, (screen.rows() - 1) / bands - 2)));

    StringBuilder out = new StringBuilder();
    out.append(cut(caption + aboutRules, screen.columns())).append('\n');
    for (int first = 1; first <= position.pegs(); first += perBand) {
      List<List<String>> columns = new ArrayList<>();
      for (int peg = first; peg < first + perBand && peg <= position.pegs(); peg++) {
        columns.add(column(position.disksOn(peg), names.of(peg), layout));
      }
      for (int row = 0; row < layout.height + 2; row++) {
        int at = row;
        String line = String.join(" ", columns.stream().map(column -> column.get(at)).toList());
        out.append(line.stripTrailing()).append('\n');
      }
    }
    return out.toString();
  }

  /** Widths in characters, and the height of a pole in rows. */
  private record Layout(int disks, int narrowest, int widest, int column, int height) {
    int widthOf(int disk) {
      long steps = ((long) widest - narrowest) / 2;
      return narrowest + 2 * (int) ((steps * disk + disks / 2) / disks);
    }
  }

  /** The rows of one peg from the top, each as wide as the column. */
  private List<String> column(int[] stack, String name, Layout layout) {
    int hidden = stack.length > layout.height ? stack.length - layout.height + 1 : 0;
    int gap = hidden == 0 ? layout.height : (layout.height - 1) / 2; // the level of the mark
    List<String> rows = new ArrayList<>();
    for (int level = layout.height - 1; level >= 0; level--) {
      if (level >= stack.length) {
        rows.add(centred(painted("|", " ", WOOD), 1, layout.column));
      } else if (level == gap) {
        String more = "+" + hidden + (layout.column >= layout.narrowest + 4 ? " more" : "");
        rows.add(centred(more, more.length(), layout.column));
      } else {
        rows.add(disk(stack[level < gap ? level : level + hidden - 1], layout));
      }
    }
    rows.add(painted("-".repeat(layout.column), " ".repeat(layout.column), WOOD));
    String label =
        layout.column >= MessageText.width("peg " + name)
            ? "peg " + name
            : cut(name, layout.column);
    rows.add(centred(label, MessageText.width(label), layout.column));
    return rows;
  }

  private String disk(int disk, Layout layout) {
    String label = Integer.toString(disk);
    int width = layout.widthOf(disk);
    String plain = "[" + centred(label, label.length(), width - 2).replace(' ', '=') + "]";
    String filled = centred(label, label.length(), width);
    return centred(
        painted(plain, filled, COLOURS[(disk - 1) % COLOURS.length]), width, layout.column);
  }

  private String painted(String plain, String filled, int colour) {
    return screen.hasColour() ? "\033[38;5;16;48;5;" + colour + "m" + filled + "\033[0m" : plain;
  }

  private static String centred(String text, int visibleWidth, int width) {
    int left = (width - visibleWidth) / 2;
    return " ".repeat(left) + text + " ".repeat(width - visibleWidth - left);
  }

  private static String cut(String text, int columns) {
    String kept = text.substring(0, Math.min(text.length(), 2 * Math.max(0, columns)));
    while (!kept.isEmpty() && MessageText.width(kept) > columns) {
      kept = kept.substring(0, kept.offsetByCodePoints(kept.length(), -1));
    }
    return kept;
  }
}
