package hanoi.test;

import com.google.common.base.Splitter;
import com.google.common.io.CharStreams;
import com.google.common.io.Resources;
import hanoi.io.text.InputText;
import hanoi.io.text.MessageText;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A source file, which is built once in a folder of its own. Nothing is written beside it. */
record Source(String name, Language language) {
  private static final Duration BUILD_LIMIT = Duration.ofSeconds(60);
  private static final int MAX_BUILD_OUTPUT = 1 << 20;

  /** The stack of an online judge, in KiB. Where the system allows less, it stays as it is. */
  private static final String WITH_LARGE_STACK = "ulimit -s 262144 2>/dev/null; exec \"$@\"";

  private static final Pattern SOLUTION = Pattern.compile("\\bsolution\\s*[(=]");
  private static final Pattern ERROR_LINE = Pattern.compile("(?im)^.*error\\b.*");

  /** The source does not compile. The message is all that the compiler said. */
  static final class CompileException extends Exception {
    private static final long serialVersionUID = 1;

    CompileException(String message) {
      super(message);
    }

    Result result() {
      String said = String.valueOf(getMessage());
      Matcher error = ERROR_LINE.matcher(said);
      String line = error.find() ? error.group() : said.lines().findFirst().orElse("");
      return Result.of(
          Result.Kind.COMPILE_ERROR,
          MessageText.escaped(line.strip(), 200),
          Excerpt.ends("The compiler said", said));
    }
  }

  /** If the judge takes a function and the source has one, a driver calls that. */
  Program build(boolean takesFunction, Workspace workspace) throws IOException, CompileException {
    byte[] bytes;
    try {
      bytes = Files.readAllBytes(Path.of(name));
    } catch (IOException e) {
      throw new CompileException("it cannot be read: " + e);
    }
    String text = CharStreams.toString(InputText.of(new ByteArrayInputStream(bytes)));
    boolean needsDriver = takesFunction && SOLUTION.matcher(text).find();
    Path folder = workspace.newFolder();
    if (language == Language.JAVA) {
      return new Program(JavaBuilder.build(text, needsDriver, folder), folder);
    }
    Files.write(folder.resolve(language.file), bytes);
    String build = language.build;
    String run = language.run;
    if (needsDriver && !language.driver.isEmpty()) {
      Files.write(
          folder.resolve(language.driver),
          Resources.toByteArray(Resources.getResource(Source.class, language.driver)));
      build =
          build.replace(
              language.file, run.contains(language.file) ? language.file : language.driver);
      run = run.replace(language.file, language.driver);
    }
    ProgramRun compiled =
        ProgramRun.of(
            new Program(words(build), folder), "", BUILD_LIMIT, MAX_BUILD_OUTPUT, workspace);
    if (!compiled.hasSucceeded()) {
      throw new CompileException(
          compiled.end() == ProgramRun.End.EXITED
              ? compiled.errors()
              : "the compiler did not finish");
    }
    List<String> shell =
        File.separatorChar == '/' ? List.of("/bin/sh", "-c", WITH_LARGE_STACK, "sh") : List.of();
    return new Program(Stream.concat(shell.stream(), words(run).stream()).toList(), folder);
  }

  private static List<String> words(String command) {
    return Splitter.on(' ').splitToList(command);
  }
}
