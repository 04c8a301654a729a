package hanoi.test.submission;

import static java.util.stream.Collectors.joining;

import com.google.common.io.CharStreams;
import com.google.common.io.MoreFiles;
import hanoi.io.text.InputText;
import hanoi.test.run.Language;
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
 * Finds the program among a submission's sources. A project often has other sources too, such as
 * tests, earlier versions or the editor's own "Hello, World".
 */
public final class SourceFinder {
  /** Limits that no homework comes near. */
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
  private final Map<Path, String> texts = new LinkedHashMap<>(); // of the sources not yet set aside

  public SourceFinder(Submission submission) {
    this.submission = submission;
  }

  /** {@code takesFunction} is whether the judge asks for the function {@code solution(n)}. */
  public Sources find(boolean takesFunction) throws CompileException {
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
    List<Path> programs =
        functions.isEmpty() ? where(texts.keySet(), this::canBeEntryPoint) : functions;
    Path program = programs.isEmpty() ? texts.keySet().iterator().next() : choose(programs);

    texts.keySet().removeIf(file -> !canBeBuiltTogether(file, program));
    if (functions.isEmpty()) {
      // A second main would clash with the chosen one. A source that is also a library must stay.
      where(programs, file -> !file.equals(program) && !isLibrary(file)).forEach(texts::remove);
    }
    return sourcesFor(program, !functions.isEmpty());
  }

  private Sources sourcesFor(Path entryPoint, boolean callsSolution) {
    boolean hasCpp = texts.keySet().stream().anyMatch(file -> languageOf(file) == Language.CPP);
    return new Sources(
        entryPoint, hasCpp ? Language.CPP : languageOf(entryPoint), texts, callsSolution);
  }

  public static String read(Path source) throws CompileException {
    try (InputStream in = Files.newInputStream(source)) {
      if (Files.size(source) > MAX_BYTES) {
        throw new CompileException(source.getFileName() + " is over " + (MAX_BYTES >> 20) + " MiB");
      }
      return CharStreams.toString(InputText.of(in));
    } catch (IOException e) {
      throw new CompileException("it cannot be read: " + e);
    }
  }

  /**
   * Sets aside the files that are named like tests. If only such files read the input or have a
   * main, as when the homework itself is test.py, those stay.
   */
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

  /** A compiled source is a program if it has a main. A script is one if no other imports it. */
  private boolean canBeEntryPoint(Path file) {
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
   * Chooses the program that reads the input or uses another source, or else the one named main.
   */
  private Path choose(List<Path> programs) throws CompileException {
    List<Path> doingTheWork =
        where(
            programs,
            file ->
                readsInput(file) || texts.keySet().stream().anyMatch(other -> uses(file, other)));
    List<Path> candidates = doingTheWork.isEmpty() ? programs : doingTheWork;
    List<Path> mains =
        candidates.size() == 1
            ? candidates
            : where(candidates, file -> stem(file).matches("(?i)_*main_*"));
    if (mains.size() != 1) {
      throw new CompileException(
          "it is unclear which file is the program, so none ran: "
              + candidates.stream().map(submission::nameOf).collect(joining(", "))
              + "; name the program main, or test its file alone");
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
        && canBeBuiltTogether(user, used)
        && Pattern.compile(before + "\\b" + Pattern.quote(stem(used)) + "\\b")
            .matcher(textOf(user))
            .find();
  }

  public static String stem(Path file) {
    return MoreFiles.getNameWithoutExtension(file);
  }

  private static boolean canBeBuiltTogether(Path one, Path other) {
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
