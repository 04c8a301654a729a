package hanoi.command;

import static java.util.Comparator.comparing;

import hanoi.api.BadInputException;
import hanoi.command.console.Console;
import hanoi.io.text.MessageText;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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

  /** Replaces each folder among the names by the files that {@link #filesIn} finds in it. */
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

  /**
   * Returns the files in and below a folder, sorted. Hidden files are left out, and so is a link to
   * an enclosing folder. A folder that cannot be opened is listed like a file, so that the caller
   * reports it and still handles the other files.
   */
  public static List<Path> filesIn(Path folder) throws IOException {
    Path root = folder.toRealPath();
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        folder,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path each, BasicFileAttributes attributes)
              throws IOException {
            boolean isLeftOut =
                !each.equals(folder) && (isHidden(each) || root.startsWith(each.toRealPath()));
            return isLeftOut ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path each, BasicFileAttributes attributes) {
            return add(each, !attributes.isOther());
          }

          @Override
          public FileVisitResult visitFileFailed(Path each, IOException failure) {
            return add(each, !(failure instanceof FileSystemLoopException));
          }

          private FileVisitResult add(Path file, boolean isWanted) {
            if (isWanted && !isHidden(file)) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }
        });
    files.sort(comparing(Path::toString));
    return files;
  }

  /** The files and folders directly in a folder, sorted. Hidden ones are left out. */
  public static List<Path> entriesOf(Path folder) throws IOException {
    Path root = folder.toRealPath();
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> all = Files.newDirectoryStream(folder)) {
      for (Path entry : all) {
        boolean leadsBack = Files.isDirectory(entry) && root.startsWith(entry.toRealPath());
        boolean isPipeOrDevice =
            Files.exists(entry) && !Files.isDirectory(entry) && !Files.isRegularFile(entry);
        if (!isHidden(entry) && !leadsBack && !isPipeOrDevice) {
          entries.add(entry);
        }
      }
    }
    entries.sort(comparing(Path::toString));
    return entries;
  }

  private static boolean isHidden(Path path) {
    String name = String.valueOf(path.getFileName());
    return name.startsWith(".") || name.equals("__MACOSX") || name.equals("__pycache__");
  }

  /** Whether a file's name has the extension of a program's source, such as .py or .java. */
  public static boolean isSource(String name) {
    return name.matches("(?is).*\\.(py|java|c|cpp|cc|js)");
  }

  /** Whether a word has the form {@code @FILE}, and is not itself the name of a file. */
  static boolean isAtFile(String word) {
    return word.length() > 1 && word.startsWith("@") && !new File(word).exists();
  }
}
