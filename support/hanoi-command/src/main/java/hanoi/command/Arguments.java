package hanoi.command;

import hanoi.api.BadInputException;
import hanoi.api.Count;
import hanoi.io.format.MovePattern;
import hanoi.io.puzzle.PuzzleFile;
import hanoi.io.text.MessageText;
import hanoi.io.text.WholeNumber;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The options and operands that a command was given. An operand is a word that is neither an option
 * nor the command's name, such as the 3 in {@code hanoi count 3}.
 */
public final class Arguments {
  private final Map<String, String> values; // by flag
  private final Map<String, String> fileTexts = new HashMap<>(); // a pipe is read only once
  private final List<String> operands;
  private final int afterDashes;

  Arguments(Map<String, String> values, List<String> operands, int afterDashes) {
    this.values = values;
    this.operands = List.copyOf(operands);
    this.afterDashes = afterDashes;
  }

  public List<String> operands() {
    return operands;
  }

  public String firstOperand(String otherwise) {
    return operands.isEmpty() ? otherwise : operands.get(0);
  }

  /** Returns the operands that stood after {@code --}. */
  public List<String> operandsAfterDashes() {
    return operands.subList(operands.size() - afterDashes, operands.size());
  }

  Set<String> flags() {
    return values.keySet();
  }

  public boolean has(Option option) {
    return values.containsKey(option.flag());
  }

  public @Nullable String text(Option option) {
    return values.get(option.flag());
  }

  public String text(Option option, String otherwise) {
    return values.getOrDefault(option.flag(), otherwise);
  }

  /**
   * Returns the value of an option, or null. A value {@code @FILE} is replaced by that file's text.
   */
  public @Nullable String value(Option option) throws IOException {
    String text = text(option);
    return text == null ? null : expand(option.flag(), text);
  }

  /** A number of any size, or 0 if the option is absent. */
  public BigInteger number(Option option) throws IOException {
    String text = value(option);
    return text == null ? BigInteger.ZERO : WholeNumber.parse(option.flag(), text);
  }

  /** A number that is the seed of a random generator, or 0 if the option is absent. */
  public long seed(Option option) throws IOException {
    BigInteger seed = number(option);
    if (seed.bitLength() >= Long.SIZE) {
      throw new BadInputException(option.flag() + " must be below 2^63");
    }
    return seed.longValue();
  }

  /** The value of {@code --mod}, or null if the option is absent. */
  public @Nullable BigInteger modulus() throws IOException {
    if (has(Option.MOD) && number(Option.MOD).signum() == 0) {
      throw new BadInputException("--mod must be 1 or more, not 0");
    }
    return has(Option.MOD) ? number(Option.MOD) : null;
  }

  /** A time that is given in seconds, such as 2.5. */
  public Duration seconds(Option option, String otherwise) {
    String seconds = text(option, otherwise);
    if (!seconds.matches("[0-9]{0,6}\\.?[0-9]{1,3}") || Double.parseDouble(seconds) == 0) {
      throw new BadInputException(
          option.flag()
              + " must be a number of seconds above 0, not "
              + MessageText.quoted(seconds));
    }
    return Duration.ofMillis(Math.round(1000 * Double.parseDouble(seconds)));
  }

  public @Nullable MovePattern pattern(Option option) {
    String text = text(option);
    return text == null ? null : MovePattern.parse(option.flag(), text);
  }

  public void refuseBoth(Option one, Option other) {
    if (has(one) && has(other)) {
      throw new BadInputException(
          one.flag() + " contradicts " + other.flag() + "; give one of them");
    }
  }

  /** Refuses the option {@code given} unless the option {@code needed} comes with it. */
  public void require(Option given, Option needed) {
    if (has(given) && !has(needed)) {
      throw new BadInputException(given.flag() + " needs " + needed.usage() + " as well");
    }
  }

  /** Refuses an option's number of moves, such as that of --skip, if it is more than there are. */
  public void checkOffset(Option option, Count count) throws IOException {
    if (number(option).compareTo(count.toBigInteger()) > 0) {
      throw new BadInputException(
          option.flag()
              + "="
              + MessageText.number(number(option))
              + " is past the end: the number of moves is "
              + MessageText.number(count.toBigInteger()));
    }
  }

  /**
   * Returns the word, or the file's text if the word is {@code @FILE}. An error message calls the
   * word {@code what}.
   */
  String expand(String what, String word) throws IOException {
    if (InputFiles.isAtFile(word) && !fileTexts.containsKey(word)) {
      try (InputStream in = InputFiles.open(word.substring(1))) {
        fileTexts.put(word, PuzzleFile.value(what, in));
      }
    }
    return fileTexts.getOrDefault(word, word);
  }
}
