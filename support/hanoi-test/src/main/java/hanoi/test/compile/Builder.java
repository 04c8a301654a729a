package hanoi.test.compile;

import com.google.common.base.CharMatcher;
import com.google.common.io.Resources;
import hanoi.io.text.MessageText;
import hanoi.test.run.Language;
import hanoi.test.run.Limits;
import hanoi.test.run.Program;
import hanoi.test.run.ProgramRun;
import hanoi.test.run.Runner;
import hanoi.test.run.Sandbox;
import hanoi.test.run.Toolchain;
import hanoi.test.run.Workspace;
import hanoi.test.submission.CompileException;
import hanoi.test.submission.Sources;
import hanoi.test.submission.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Builds submissions, each in a temporary folder of its own. Nothing is written beside a source.
 */
public final class Builder {
  public static final String NO_FUNCTION_IN_C =
      "this judge does not take C; write the function in Python, Java, C++ or JavaScript";

  private static final Limits COMPILER_LIMITS = new Limits(Duration.ofSeconds(60), 2048);
  private static final int MAX_COMPILER_OUTPUT = 1 << 20;

  /** A larger file, such as a film, is nothing that a program needs, and is not copied. */
  private static final long MAX_COPIED_BYTES = 16 << 20;

  /**
   * Bytes that are not UTF-8 cannot be passed to a compiler, and a name with a quote cannot be
   * written in C's #include.
   */
  private static final CharMatcher UNUSABLE_IN_NAME = CharMatcher.anyOf("\ufffd\"");

  final Workspace workspace;

  /** Whether programs run as on an online judge, which defines ONLINE_JUDGE. */
  final boolean isForJudge;

  public final int memoryMib;
  private final Consumer<String> warnings;
  private final Map<Language, Sandbox> sandboxes = new EnumMap<>(Language.class);

  public Builder(
      Workspace workspace, boolean isForJudge, int memoryMib, Consumer<String> warnings) {
    this.workspace = workspace;
    this.isForJudge = isForJudge;
    this.memoryMib = memoryMib;
    this.warnings = warnings;
  }

  /** Copies a submission, and builds the program that the given sources of it make. */
  public Program.Confined build(Submission submission, Sources sources)
      throws IOException, CompileException {
    Language language = sources.language();
    boolean mustRename = UNUSABLE_IN_NAME.matchesAnyOf(submission.nameOf(sources.entryPoint()));
    Function<Path, Path> copyOf =
        file ->
            mustRename && file.equals(sources.entryPoint())
                ? Path.of("Main" + language.extension)
                : submission.root().relativize(file);
    Path folder = copy(submission, copyOf);
    Map<String, String> texts = new LinkedHashMap<>();
    sources.texts().forEach((file, text) -> texts.put(copyOf.apply(file).toString(), text));
    String entryPoint = copyOf.apply(sources.entryPoint()).toString();
    Sandbox sandbox = sandboxFor(language);
    try {
      List<String> command =
          switch (language) {
            case JAVA ->
                new JavaBuilder(this, folder, sandbox)
                    .build(texts, entryPoint, sources.callsSolution());
            case C, CPP ->
                new NativeBuilder(this, folder, sandbox)
                    .build(submission, sources, texts, entryPoint);
            case PYTHON, JAVASCRIPT -> buildScript(sources, asOperand(entryPoint), folder, sandbox);
          };
      return new Program.Confined(command, folder, sandbox);
    } catch (CompileException e) {
      workspace.delete(folder);
      int spaces = texts.values().stream().mapToInt(CharMatcher.is('\u00a0')::countIn).sum();
      throw spaces == 0
          ? e
          : new CompileException(
              "error: the source has "
                  + MessageText.counted(spaces, "no-break space")
                  + ", as if it was pasted from a web page; make them plain spaces\n"
                  + e.getMessage());
    }
  }

  private Sandbox sandboxFor(Language language) throws IOException {
    Sandbox sandbox = sandboxes.get(language);
    if (sandbox == null) {
      Path empty = workspace.newFolder();
      sandbox = Sandbox.open(Toolchain.find(language, empty), empty, warnings);
      sandboxes.put(language, sandbox);
    }
    return sandbox;
  }

  /** Copies the files in their own layout, except the thousands in a Python virtual environment. */
  private Path copy(Submission submission, Function<Path, Path> copyOf) throws IOException {
    Path folder = workspace.newFolder();
    for (Path file : submission.files()) {
      if (!submission.nameOf(file).contains("/site-packages/")
          && Files.isRegularFile(file)
          && Files.isReadable(file)
          && Files.size(file) <= MAX_COPIED_BYTES) {
        workspace.write(folder.resolve(copyOf.apply(file)), Files.readAllBytes(file));
      }
    }
    return folder;
  }

  /** Checks a script's syntax, and returns the command that runs it. */
  private List<String> buildScript(Sources sources, String script, Path folder, Sandbox sandbox)
      throws IOException, CompileException {
    String interpreter = sandbox.toolchain().executable().toString();
    List<String> command = new ArrayList<>(List.of(interpreter));
    if (sources.language() == Language.PYTHON) {
      compile(List.of(interpreter, "-I", "-S", "-m", "py_compile", script), folder, sandbox);
    } else {
      compile(List.of(interpreter, "--check", script), folder, sandbox);
      command.addAll(List.of(LargeStack.nodeOption(), "--max-old-space-size=" + memoryMib));
    }
    if (sources.callsSolution()) {
      command.add(addResource("driver" + sources.language().extension, folder));
    }
    command.add(script);
    return LargeStack.around(command);
  }

  /** Puts a file of Hanoi's into a hidden folder, which no submission has, and returns its path. */
  String addResource(String name, Path folder) throws IOException {
    String path = ".hanoi/" + name;
    workspace.write(
        folder.resolve(path), Resources.toByteArray(Resources.getResource(Builder.class, name)));
    return path;
  }

  /** Writes a student's file name so that no compiler takes it for an option. */
  static String asOperand(String name) {
    return Character.isLetterOrDigit(name.charAt(0)) ? name : "./" + name;
  }

  /** Runs a compiler in the sandbox. */
  public void compile(List<String> command, Path folder, Sandbox sandbox)
      throws IOException, CompileException {
    ProgramRun run =
        new Runner(workspace, COMPILER_LIMITS, MAX_COMPILER_OUTPUT)
            .runInPlace(new Program.Confined(command, folder, sandbox));
    if (!run.hasSucceeded()) {
      throw new CompileException(
          switch (run.end()) {
            case EXITED -> run.errors();
            case OUT_OF_MEMORY -> "the compiler ran out of memory";
            case TOO_SLOW, TOO_MUCH_OUTPUT -> "the compiler did not finish";
          });
    }
  }
}
