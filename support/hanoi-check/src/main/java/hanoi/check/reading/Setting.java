package hanoi.check.reading;

import com.fasterxml.jackson.databind.node.TextNode;
import hanoi.check.Audience;
import hanoi.check.notation.ReadingOptions;
import hanoi.io.text.MessageText;

/** What advice tells the user to give: an option of a command, or the key of a row. */
public enum Setting {
  PATTERN("--pattern", "answer_pattern"),
  PEG_NAMES("--peg-names", "peg_names"),
  GOAL("--to", "to");

  private final String flag;
  private final String key;

  Setting(String flag, String key) {
    this.flag = flag;
    this.key = key;
  }

  String name(ReadingOptions options) {
    return options.audience() == Audience.GRADE ? "the row's " + key : flag;
  }

  /** Ready to paste, as in {@code --peg-names='T,U,P'} or {@code "peg_names": "T,U,P"}. */
  public String with(String value, ReadingOptions options) {
    if (options.audience() == Audience.GRADE) {
      return '"' + key + "\": " + TextNode.valueOf(value);
    }
    return flag + "=" + (value.matches("\\w+") ? value : MessageText.forShell(value));
  }
}
