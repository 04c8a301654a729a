package hanoi.command;

import static java.util.Comparator.comparing;

import com.google.common.collect.Streams;
import hanoi.api.BadInputException;
import hanoi.command.console.Console;
import hanoi.io.text.MessageText;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;

/** Opens the files that a command line names. */
public final class InputFiles {
  public static final String STDIN = "-";

  private static final Logger LOG = Logs.of(InputFiles.class);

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
              : file.exists()
                  ? "permission denied"
                  : name.contains("\ufffd") ? "its name is not UTF-8" : "no such file";
      throw new BadInputException("cannot read " + MessageText.quoted(name) + ": " + why);
    }
  }

  /**
   * The names, with each folder replaced by the files in and below it, sorted. Hidden ones are left
   * out.
   */
  public static List<String> withFoldersListed(List<String> names) throws IOException {
    List<String> files = new ArrayList<>();
    for (String name : names) {
      if (!new File(name).isDirectory()) {
        files.add(name);
        continue;
      }
      filesIn(Path.of(name)).forEach(file -> files.add(file.toString()));
    }
    return files;
  }

  /** The files in and below a folder, sorted. Hidden ones are left out. */
  public static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(file -> Files.isRegularFile(file) && !isHidden(folder.relativize(file)))
          .sorted(comparing(Path::toString))
          .toList();
    } catch (UncheckedIOException e) {
      throw new BadInputException(
          "cannot list " + MessageText.quoted(folder.toString()) + ": " + e.getCause());
    }
  }

  private static boolean isHidden(Path path) {
    return Streams.stream(path)
        .map(Path::toString)
        .anyMatch(
            name -> name.startsWith(".") || name.equals("__MACOSX") || name.equals("__pycache__"));
  }

  /** Whether a file's name ends as a program's source does. */
  public static boolean isSource(String name) {
    return name.matches("(?is).*\\.(py|java|c|cpp|cc|js)");
  }

  /** Whether a word is {@code @FILE}. A file whose own name starts with that mark goes first. */
  static boolean isAtFile(String word) {
    return word.length() > 1 && word.startsWith("@") && !new File(word).exists();
  }
}
