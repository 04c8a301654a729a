package hanoi.test.submission;

import static java.util.stream.Collectors.joining;

import hanoi.io.text.MessageText;
import hanoi.test.run.Language;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What one person handed in: a source, a folder or a zip file.
 *
 * @param id the path that the user knows it by
 * @param root a folder that holds all its files
 * @param files all of them, whether they are sources or not
 * @param entryPoint the source to run; null if it must be found among the files
 * @param damage why it could not be opened; empty if it could
 */
public record Submission(
    Path id, Path root, List<Path> files, @Nullable Path entryPoint, String damage) {
  /** What editors, build tools and package managers generate. */
  private static final Pattern BUILD_FOLDER =
      Pattern.compile(
          "(?i)(?:^|/)(?:cmake-build-[^/]*|CMakeFiles|build|out|target|dist|obj|x64|debug|release|v?env|site-packages|node_modules)/");

  private static final int MAX_FILES_NAMED = 3;

  /** A file's path within the submission, with slashes. */
  public String nameOf(Path file) {
    return root.relativize(file).toString().replace(File.separatorChar, '/');
  }

  /**
   * Its sources. Those in build folders count only if there is no other, or if an entry point was
   * given.
   */
  List<Path> sources() {
    List<Path> all = files.stream().filter(file -> Language.of(file).isPresent()).toList();
    List<Path> own =
        all.stream().filter(file -> !BUILD_FOLDER.matcher(nameOf(file)).find()).toList();
    return own.isEmpty() || entryPoint != null ? all : own;
  }

  static boolean isHeader(Path file) {
    return file.toString().matches("(?is).*\\.(h|hh|hpp)");
  }

  public List<Path> headers() {
    return files.stream().filter(Submission::isHeader).toList();
  }

  boolean hasHeaderFor(Path source) {
    return headers().stream()
        .anyMatch(header -> SourceFinder.stem(header).equals(SourceFinder.stem(source)));
  }

  /** Says what was found instead of a source. Empty if there is a source. */
  public Optional<String> whyNoProgram() {
    if (!damage.isEmpty()) {
      return Optional.of(damage);
    }
    if (!sources().isEmpty()) {
      return Optional.empty();
    }
    if (files.isEmpty()) {
      return Optional.of("the folder is empty");
    }
    int unnamed = files.size() - MAX_FILES_NAMED;
    return Optional.of(
        "found only "
            + files.stream().limit(MAX_FILES_NAMED).map(this::nameOf).collect(joining(", "))
            + (unnamed > 0 ? " and " + MessageText.counted(unnamed, "other file") : "")
            + (files.stream().anyMatch(file -> file.toString().endsWith(".ipynb"))
                ? "; export the notebook as a .py file"
                : "; a program is a .py, .java, .c, .cpp, .cc or .js file"));
  }

  /** Empty if its files hold no program. The reason is reported when it is tested. */
  public Optional<Language> language() {
    try {
      return whyNoProgram().isPresent()
          ? Optional.empty()
          : Optional.of(new SourceFinder(this).find(false).language());
    } catch (CompileException e) {
      return Optional.empty();
    }
  }
}
