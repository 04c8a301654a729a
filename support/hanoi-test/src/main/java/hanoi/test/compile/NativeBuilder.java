package hanoi.test.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hanoi.test.run.Language;
import hanoi.test.run.Sandbox;
import hanoi.test.run.Toolchain;
import hanoi.test.submission.CompileException;
import hanoi.test.submission.Sources;
import hanoi.test.submission.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Compiles C or C++ in a folder, in a dialect that takes what online judges take. */
record NativeBuilder(Builder builder, Path folder, Sandbox sandbox) {
  /** The built program's name. Hidden files are never copied, so no student's file has it. */
  private static final String EXECUTABLE = ".program";

  /** Allows the old C that judges take, which GCC rejects by default from version 14 on. */
  private static final List<String> C_DIALECT =
      List.of(
          "-std=gnu17",
          "-Wno-implicit-int",
          "-Wno-implicit-function-declaration",
          "-Wno-int-conversion",
          "-Wno-incompatible-pointer-types",
          "-Wno-return-mismatch");

  /**
   * Judges on Windows, such as HDU and POJ, print an __int64 with %I64d, which becomes %lld here.
   */
  private static final Pattern WINDOWS_FORMAT = Pattern.compile("(%[-+0-9]{0,9})I64");

  private static final Pattern OWN_INT64 =
      Pattern.compile("typedef[^;]{1,40}\\b__int64\\s*;|using\\s+__int64\\s*=");

  private static final Pattern CALL_OF_GETS = Pattern.compile("\\bgets\\s*\\(");
  private static final Pattern OWN_GETS =
      Pattern.compile("(?:\\b(?:void|int|bool|string|long)\\s|\\*)\\s*gets\\s*\\(");

  /**
   * Rewrites %I64 in the copied sources, compiles them, and returns the command that runs the
   * result.
   *
   * @param texts the sources, by the names of their copies
   * @param program the name of the source that has the main or the solution
   */
  List<String> build(
      Submission submission, Sources sources, Map<String, String> texts, String program)
      throws IOException, CompileException {
    Language language = sources.language();
    List<String> command =
        new ArrayList<>(
            List.of(sandbox.toolchain().executable().toString(), "-O2", "-o", EXECUTABLE));
    command.addAll(language == Language.CPP ? List.of("-std=gnu++20") : C_DIALECT);
    command.addAll(builder.isForJudge ? List.of("-DONLINE_JUDGE") : List.of());
    command.addAll(
        texts.values().stream().anyMatch(OWN_INT64.asPredicate())
            ? List.of()
            : List.of("-D__int64=long long"));
    if (texts.values().stream().anyMatch(CALL_OF_GETS.asPredicate())
        && texts.values().stream().noneMatch(OWN_GETS.asPredicate())) {
      command.addAll(List.of("-include", builder.addResource("gets.h", folder)));
    }
    for (String place : placesOfHeaders(submission)) {
      command.addAll(List.of("-idirafter", place));
    }
    command.addAll(List.of("-iquote", ".", "-x", language == Language.CPP ? "c++" : "c"));
    for (String name : texts.keySet()) {
      if (WINDOWS_FORMAT.matcher(texts.getOrDefault(name, "")).find()) {
        Path copy = folder.resolve(name);
        builder.workspace.write(
            copy,
            WINDOWS_FORMAT
                .matcher(Files.readString(copy, ISO_8859_1))
                .replaceAll("$1ll")
                .getBytes(ISO_8859_1));
      }
      if (sources.callsSolution() && name.equals(program)) {
        command.addAll(
            List.of("-DSOURCE=\"" + name + "\"", builder.addResource("driver.cpp", folder)));
      } else if (name.equals(program) || !isIncluded(name, texts.values())) {
        command.add(Builder.asOperand(name));
      }
    }
    command.addAll(List.of("-x", "none", "-lm"));
    command.addAll(Toolchain.userFlags(language));
    builder.compile(command, folder, sandbox);
    return LargeStack.around(List.of("./" + EXECUTABLE));
  }

  /** The folders that hold headers, such as a project's include/, within the copy. */
  private static List<String> placesOfHeaders(Submission submission) {
    return submission.headers().stream()
        .map(header -> "./" + submission.nameOf(header).replaceFirst("[^/]*$", ""))
        .distinct()
        .toList();
  }

  /** A source that another includes is built as a part of that one. */
  private static boolean isIncluded(String name, Collection<String> texts) {
    String file = Pattern.quote(name.substring(name.lastIndexOf('/') + 1));
    return texts.stream()
        .anyMatch(Pattern.compile("#\\s*include\\s*\"(?:[^\"\n]*/)?" + file + "\"").asPredicate());
  }
}
