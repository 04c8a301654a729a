package hanoi.test;

import static java.util.stream.Collectors.joining;

import com.google.common.io.CharStreams;
import com.google.common.io.MoreFiles;
import hanoi.io.text.InputText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Finds the program among a submission's sources. An editor leaves others beside it: tests, drafts,
 * its own "Hello, World".
 */
final class SourceFinder {
  /** No homework has more sources, or a longer one. */
  static final int MAX_SOURCES = 200;

  private static final int MAX_BYTES = 4 << 20;

  /** As in test_hanoi.py, hanoi.spec.js, HanoiTest.java or tests/a.c. */
  private static final Pattern TEST_FILE =
      Pattern.compile(
          "(?:^|/)[Tt]est|(?i)[-_.](?:tests?|spec)\\.|(?-i)Tests?\\.|__tests__/|conftest");

  private static final Pattern SOLUTION = Pattern.compile("\\bsolution\\s*[(=]");
  private static final Pattern MAIN = Pattern.compile("\\bmain\\s*\\(");
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?(?:\\*/|\\z)|//[^\n]*");
  private static final Pattern READS_INPUT =
      Pattern.compile(
          "\\binput\\s*\\(|open\\(0|stdin|scanf|\\bcin\\b|getchar|System\\.in\\b|(?i:readline)|readFileSync|prompt");

  private final Submission submission;
  private final Map<Path, String> texts = new LinkedHashMap<>(); // of the sources that are left

  SourceFinder(Submission submission) {
    this.submission = submission;
  }

  /** Takes whether the judge asks for a function. */
  Sources find(boolean takesFunction) throws CompileException {
    if (submission.sources().size() > MAX_SOURCES) {
      throw new CompileException("it has over " + MAX_SOURCES + " sources");
    }
    for (Path source : submission.sources()) {
      texts.put(source, read(source));
    }
    Path named = submission.entryPoint();
    if (named != null) {
      return sourcesFor(named, takesFunction && SOLUTION.matcher(textOf(named)).find());
    }
    dropTests();
    List<Path> functions =
        where(texts.keySet(), file -> takesFunction && SOLUTION.matcher(textOf(file)).find());
    List<Path> programs = functions.isEmpty() ? where(texts.keySet(), this::canStart) : functions;
    Path program = programs.isEmpty() ? texts.keySet().iterator().next() : choose(programs);

    texts.keySet().removeIf(file -> !isKin(file, program));
    if (functions.isEmpty()) {
      // Another program beside it would clash with it, unless that also serves as a library.
      where(programs, file -> !file.equals(program) && !isLibrary(file)).forEach(texts::remove);
    }
    return sourcesFor(program, !functions.isEmpty());
  }

  private Sources sourcesFor(Path entryPoint, boolean callsSolution) {
    boolean hasCpp = texts.keySet().stream().anyMatch(file -> languageOf(file) == Language.CPP);
    return new Sources(
        entryPoint, hasCpp ? Language.CPP : languageOf(entryPoint), texts, callsSolution);
  }

  static String read(Path source) throws CompileException {
    try (InputStream in = Files.newInputStream(source)) {
      if (Files.size(source) > MAX_BYTES) {
        throw new CompileException(source.getFileName() + " is over " + (MAX_BYTES >> 20) + " MiB");
      }
      return CharStreams.toString(InputText.of(in));
    } catch (IOException e) {
      throw new CompileException("it cannot be read: " + e);
    }
  }

  /** A file that is named like a test stays if only such files read the input, or have a main. */
  private void dropTests() {
    List<Path> tests =
        where(texts.keySet(), file -> TEST_FILE.matcher(submission.nameOf(file)).find());
    List<Path> dropped = new ArrayList<>(tests);
    for (List<Path> needed :
        List.of(where(texts.keySet(), this::readsInput), where(texts.keySet(), this::hasMain))) {
      dropped.removeAll(tests.containsAll(needed) ? needed : List.of());
    }
    if (dropped.size() < texts.size()) {
      dropped.forEach(texts::remove);
    }
  }

  /** A compiled source can if it has a main, and a script if no other imports it. */
  private boolean canStart(Path file) {
    return hasMain(file)
        || (isScript(file) && texts.keySet().stream().noneMatch(other -> uses(other, file)));
  }

  private boolean hasMain(Path file) {
    return !isScript(file) && hasMain(textOf(file));
  }

  static boolean hasMain(String text) {
    return MAIN.matcher(COMMENT.matcher(text).replaceAll("")).find();
  }

  private boolean readsInput(Path file) {
    return READS_INPUT.matcher(textOf(file)).find();
  }

  /**
   * Of several, the one that reads the input or uses another source; or else the one called main.
   */
  private Path choose(List<Path> programs) throws CompileException {
    List<Path> working =
        where(
            programs,
            file ->
                readsInput(file) || texts.keySet().stream().anyMatch(other -> uses(file, other)));
    List<Path> left = working.isEmpty() ? programs : working;
    List<Path> mains =
        left.size() == 1 ? left : where(left, file -> stem(file).matches("(?i)_*main_*"));
    if (mains.size() != 1) {
      throw new CompileException(
          "it is unclear which file is the program, so none ran: "
              + left.stream().map(submission::nameOf).collect(joining(", "))
              + "; call that one main");
    }
    return mains.get(0);
  }

  private boolean isLibrary(Path file) {
    return isNative(file)
        ? submission.hasHeaderFor(file)
        : texts.keySet().stream().anyMatch(other -> uses(other, file));
  }

  /** Whether one source imports or includes another, or in Java names its class. */
  private boolean uses(Path user, Path used) {
    String before =
        languageOf(user) == Language.JAVA
            ? ""
            : "(?m)(?:^[ \t#]*(?:import|from|include)|\\brequire)\\b[^\n]{0,200}";
    return !user.equals(used)
        && isKin(user, used)
        && Pattern.compile(before + "\\b" + Pattern.quote(stem(used)) + "\\b")
            .matcher(textOf(user))
            .find();
  }

  static String stem(Path file) {
    return MoreFiles.getNameWithoutExtension(file);
  }

  /** Whether two sources can be built together. */
  private static boolean isKin(Path one, Path other) {
    return languageOf(one) == languageOf(other) || (isNative(one) && isNative(other));
  }

  private static boolean isScript(Path source) {
    return languageOf(source) == Language.PYTHON || languageOf(source) == Language.JAVASCRIPT;
  }

  private static boolean isNative(Path source) {
    return languageOf(source).isNative();
  }

  private static Language languageOf(Path source) {
    return Language.of(source).orElseThrow();
  }

  private String textOf(Path file) {
    return texts.getOrDefault(file, "");
  }

  private static List<Path> where(Collection<Path> files, Predicate<Path> test) {
    return files.stream().filter(test).toList();
  }
}
