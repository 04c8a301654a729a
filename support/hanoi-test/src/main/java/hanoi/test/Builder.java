package hanoi.test;

import com.google.common.base.CharMatcher;
import com.google.common.io.CharStreams;
import com.google.common.io.Resources;
import hanoi.io.text.InputText;
import hanoi.io.text.MessageText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Builds submissions, each in a folder of its own. Nothing is written beside a source.
 *
 * @param isJudged whether programs run as on an online judge, which defines ONLINE_JUDGE
 * @param takesFunction whether that judge takes the function {@code solution(n)}
 */
record Builder(Workspace workspace, boolean isJudged, boolean takesFunction) {
  static final String NO_FUNCTION_IN_C =
      "this judge takes no C, but Python, Java, C++ or JavaScript";

  private static final Duration BUILD_LIMIT = Duration.ofSeconds(60);
  private static final int MAX_BUILD_OUTPUT = 1 << 20;
  private static final Pattern SOLUTION = Pattern.compile("\\bsolution\\s*[(=]");

  /** A word of CFLAGS, which may be quoted as for a shell. */
  private static final Pattern FLAG = Pattern.compile("(?:\"[^\"]*+\"|'[^']*+'|\\\\.|\\S)++");

  Program build(Submission submission) throws IOException, CompileException {
    Set<Language> languages = submission.languages();
    if (languages.size() != 1) {
      throw new CompileException(
          languages.isEmpty()
              ? "it has no source in " + Language.ALL
              : "it has sources in several languages");
    }
    Language language = languages.iterator().next();
    if (takesFunction && language == Language.C) {
      throw new CompileException(NO_FUNCTION_IN_C);
    }
    Map<String, String> texts = new LinkedHashMap<>(); // by the name of its copy
    Path folder = copy(submission, language, texts);
    boolean callsSolution =
        takesFunction && texts.values().stream().anyMatch(SOLUTION.asPredicate());
    try {
      return new Program(
          language == Language.JAVA
              ? new JavaBuilder(this, folder).build(texts, callsSolution)
              : compile(language, texts, callsSolution, folder),
          folder);
    } catch (CompileException e) {
      int spaces = texts.values().stream().mapToInt(CharMatcher.is('\u00a0')::countIn).sum();
      throw spaces == 0
          ? e
          : new CompileException(
              "error: the source has "
                  + MessageText.counted(spaces, "no-break space")
                  + ", as if pasted from a page; make them plain spaces\n"
                  + e.getMessage());
    }
  }

  /** A single source gets a plain name, so its own may be anything. */
  private Path copy(Submission submission, Language language, Map<String, String> texts)
      throws IOException, CompileException {
    Path folder = workspace.newFolder();
    List<Path> sources = submission.sources();
    for (Path file : submission.files()) {
      boolean isSource = sources.contains(file);
      Path name =
          isSource && sources.size() == 1
              ? Path.of(language.file)
              : submission.path().relativize(file);
      byte[] bytes;
      try {
        bytes = Files.readAllBytes(file);
      } catch (IOException e) {
        throw new CompileException("it cannot be read: " + e);
      }
      workspace.write(folder.resolve(name), bytes);
      if (isSource) {
        texts.put(
            name.toString(), CharStreams.toString(InputText.of(new ByteArrayInputStream(bytes))));
      }
    }
    return folder;
  }

  /** Gives the command that runs the result. */
  private List<String> compile(
      Language language, Map<String, String> texts, boolean callsSolution, Path folder)
      throws IOException, CompileException {
    boolean hasDriver = callsSolution && texts.containsKey(language.file);
    if (hasDriver) {
      workspace.write(
          folder.resolve(language.driver),
          Resources.toByteArray(Resources.getResource(Builder.class, language.driver)));
    }
    if (language == Language.PYTHON || language == Language.JAVASCRIPT) {
      String main = asOperand(mainScript(texts));
      run(
          language == Language.PYTHON
              ? List.of("python3", "-m", "py_compile", main)
              : List.of("node", "--check", main),
          folder);
      String script = hasDriver ? language.driver : main;
      return LargeStack.around(
          language == Language.PYTHON
              ? List.of("python3", script)
              : List.of("node", LargeStack.nodeOption(), script));
    }
    List<String> command = new ArrayList<>(List.of(language.compiler, "-O2", "-o", "program"));
    command.addAll(language == Language.CPP ? List.of("-std=gnu++20") : List.of());
    command.addAll(isJudged ? List.of("-DONLINE_JUDGE") : List.of());
    for (String name : texts.keySet()) {
      // A source that another includes is built as a part of that one.
      if (texts.values().stream().noneMatch(text -> text.contains("#include \"" + name + "\""))) {
        command.add(hasDriver && name.equals(language.file) ? language.driver : asOperand(name));
      }
    }
    command.add("-lm");
    String flags = System.getenv().getOrDefault(language == Language.C ? "CFLAGS" : "CXXFLAGS", "");
    FLAG.matcher(flags)
        .results()
        .forEach(
            flag ->
                command.add(flag.group().replaceAll("\"([^\"]*)\"|'([^']*)'|\\\\(.)", "$1$2$3")));
    run(command, folder);
    return LargeStack.around(List.of("./program"));
  }

  /** A student's file name must not be taken for an option. */
  private static String asOperand(String name) {
    return Character.isLetterOrDigit(name.charAt(0)) ? name : "./" + name;
  }

  /** The script that is called main, or else the only one that no other names. */
  private static String mainScript(Map<String, String> texts) throws CompileException {
    List<String> mains =
        texts.keySet().stream().filter(name -> name.matches("(?i)(.*/)?main\\.\\w+")).toList();
    if (mains.isEmpty()) {
      mains = texts.keySet().stream().filter(name -> !isImported(name, texts.values())).toList();
    }
    if (mains.size() != 1) {
      throw new CompileException("it has several scripts, so the one to run must be called main");
    }
    return mains.get(0);
  }

  private static boolean isImported(String script, Collection<String> texts) {
    String module = script.replaceAll("^.*/|\\.\\w+$", "");
    return texts.stream()
        .anyMatch(
            Pattern.compile("(?:import|from|require)\\b.*\\b" + Pattern.quote(module) + "\\b")
                .asPredicate());
  }

  private void run(List<String> command, Path folder) throws IOException, CompileException {
    ProgramRun run =
        ProgramRun.of(new Program(command, folder), "", BUILD_LIMIT, MAX_BUILD_OUTPUT, workspace);
    if (!run.hasSucceeded()) {
      throw new CompileException(
          run.end() == ProgramRun.End.EXITED ? run.errors() : "the compiler did not finish");
    }
  }
}
