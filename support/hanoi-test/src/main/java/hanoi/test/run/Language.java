package hanoi.test.run;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import hanoi.api.BadInputException;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** The languages whose sources can be tested. */
public enum Language {
  PYTHON(".py", "python3", 0),
  JAVASCRIPT(".js", "node", 64),
  C(".c", "gcc", 0),
  CPP(".cpp", "g++", 0),
  /** Java is compiled and run by the JDK that runs Hanoi. */
  JAVA(".java", "javac", 128);

  public static final String ALL =
      "Python (.py), Java (.java), C (.c), C++ (.cpp, .cc) and JavaScript (.js)";

  public final String extension;

  /** The name of the compiler or the interpreter. */
  final String tool;

  /** The MiB that a virtual machine may use for itself, on top of the memory limit of its heap. */
  final int runtimeMib;

  Language(String extension, String tool, int runtimeMib) {
    this.extension = extension;
    this.tool = tool;
    this.runtimeMib = runtimeMib;
  }

  public static Optional<Language> of(Path source) {
    String name = Ascii.toLowerCase(source.toString()).replaceFirst("\\.cc$", ".cpp");
    return Stream.of(values()).filter(language -> name.endsWith(language.extension)).findFirst();
  }

  /** Whether it is C or C++. Sources in those two can be built together. */
  public boolean isNative() {
    return this == C || this == CPP;
  }

  /** The environment variables that tell its tool where libraries are. A program keeps these. */
  List<String> searchPathVariables() {
    return switch (this) {
      case PYTHON -> List.of("LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONPATH");
      case JAVASCRIPT -> List.of("LD_LIBRARY_PATH", "NODE_PATH");
      case JAVA -> List.of("LD_LIBRARY_PATH");
      case C, CPP ->
          List.of(
              "LD_LIBRARY_PATH",
              "LIBRARY_PATH",
              "CPATH",
              "C_INCLUDE_PATH",
              "CPLUS_INCLUDE_PATH",
              "SDKROOT");
    };
  }

  /** The program to start: the compiler, the interpreter, or for Java the virtual machine. */
  public Optional<Path> installedTool() {
    if (this != JAVA) {
      return onPath(tool);
    }
    return ToolProvider.getSystemJavaCompiler() == null
        ? Optional.empty()
        : executableIn(System.getProperty("java.home") + "/bin", "java").findFirst();
  }

  public BadInputException notInstalled() {
    return new BadInputException(
        "a " + extension + " source needs " + tool + ", which was not found; install it");
  }

  /** Looks a program up on the user's PATH. */
  static Optional<Path> onPath(String program) {
    return Splitter.on(File.pathSeparator)
        .omitEmptyStrings()
        .splitToStream(System.getenv().getOrDefault("PATH", ""))
        .flatMap(folder -> executableIn(folder, program))
        .findFirst();
  }

  private static Stream<Path> executableIn(String folder, String program) {
    return Stream.of(new File(folder, program), new File(folder, program + ".exe"))
        .filter(file -> file.isFile() && file.canExecute())
        .map(file -> file.toPath().toAbsolutePath());
  }
}
