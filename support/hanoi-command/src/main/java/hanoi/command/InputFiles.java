package hanoi.command;

import hanoi.api.BadInputException;
import hanoi.command.console.Console;
import hanoi.io.text.MessageText;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.InputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens the files that a command line names. */
public final class InputFiles {
  public static final String STDIN = "-";

  private static final Logger LOG = LoggerFactory.getLogger(InputFiles.class);

  private InputFiles() {}

  /** Opens a file, {@code @FILE} or stdin. What is read counts towards the progress line. */
  public static InputStream open(String word, Console console) {
    String name = isAtFile(word) ? word.substring(1) : word;
    LOG.debug("reading {}", name.equals(STDIN) ? "stdin" : name);
    return name.equals(STDIN) ? console.stdin() : console.watch(open(name));
  }

  static InputStream open(String name) {
    try {
      return new FileInputStream(name);
    } catch (FileNotFoundException e) {
      File file = new File(name);
      String why =
          file.isDirectory()
              ? "it is a folder"
              : file.exists() ? "permission denied" : "no such file";
      throw new BadInputException("cannot read " + MessageText.quoted(name) + ": " + why);
    }
  }

  /** Whether a word is {@code @FILE}. A file whose own name starts with that mark goes first. */
  static boolean isAtFile(String word) {
    return word.length() > 1 && word.startsWith("@") && !new File(word).exists();
  }
}
