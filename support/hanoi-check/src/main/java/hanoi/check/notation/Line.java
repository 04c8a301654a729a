package hanoi.check.notation;

import hanoi.check.text.Tokens;

/**
 * A line of an answer that is not blank.
 *
 * @param index its place among the lines of its {@link AnswerText}, or -1 for an entry within a
 *     list
 * @param number its place in the text, from 1
 */
public record Line(int index, long number, LineText text) {
  public Tokens tokens() {
    return text.tokens;
  }

  /** As in "line 3, 'A -> ?'". */
  public String quoted() {
    return "line " + number + ", " + text.quoted();
  }
}
