package hanoi.test.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import hanoi.api.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where one language's compiler or interpreter is installed, and what it needs in order to work.
 *
 * @param executable the compiler or interpreter itself, not a version manager's stand-in for it
 * @param files the files and folders that it must be able to read, besides the system's own
 * @param variables the environment variables that it needs
 */
public record Toolchain(
    Language language, Path executable, List<Path> files, Map<String, String> variables) {
  /** The parts of an installation prefix, such as /usr or ~/.local, that hold no user's data. */
  private static final Pattern INSTALLED_PART =
      Pattern.compile("s?bin|lib(?:32|64|exec)?|include|pyvenv\\.cfg|\\w+-\\w+-linux-\\w+");

  /** One word of CFLAGS, which may be quoted as for a shell. */
  private static final Pattern FLAG = Pattern.compile("(?:\"[^\"]*+\"|'[^']*+'|\\\\.|\\S)++");

  private static final String ASK_PYTHON =
      "import site, sys; sys.stdout.reconfigure(encoding='utf-8'); print(sys.executable,"
          + " sys.base_prefix, site.getuserbase(), site.getusersitepackages(), sep='\\n')";

  /**
   * Finds the toolchain. A version manager such as pyenv or asdf needs the user's home and
   * environment, so an interpreter is first asked, unconfined, where it really is.
   *
   * @param emptyFolder where to ask, so that no student's file can affect the answer
   */
  public static Toolchain find(Language language, Path emptyFolder) throws IOException {
    List<Path> files = new ArrayList<>();
    Map<String, String> variables = new HashMap<>();
    Path executable = language.installedTool().orElseThrow(language::notInstalled);
    switch (language) {
      case PYTHON -> {
        List<String> answer = ask(4, emptyFolder, executable.toString(), "-c", ASK_PYTHON);
        executable = Path.of(answer.get(0));
        files.addAll(installedParts(Path.of(answer.get(1))));
        variables.put("PYTHONUSERBASE", answer.get(2));
        files.add(Path.of(answer.get(3)));
        variables.put("PYTHONUTF8", "1");
      }
      case JAVASCRIPT ->
          executable =
              Path.of(ask(1, emptyFolder, executable.toString(), "-p", "process.execPath").get(0));
      case JAVA -> files.add(Path.of(System.getProperty("java.home")));
      case C, CPP ->
          userFlags(language).stream()
              .map(flag -> flag.replaceFirst("^-[^/]*", ""))
              .flatMap(Toolchain::libraryPaths)
              .forEach(files::add);
    }
    for (Path name : List.of(executable, executable.toRealPath())) {
      files.add(name);
      files.addAll(installedParts(name.resolveSibling("..").normalize()));
    }
    for (String name : language.searchPathVariables()) {
      String value = System.getenv(name);
      if (value != null) {
        variables.put(name, value);
        libraryPaths(value).forEach(files::add);
      }
    }
    return new Toolchain(language, executable, files, variables);
  }

  /** The words of CFLAGS or CXXFLAGS. */
  public static List<String> userFlags(Language language) {
    String flags = System.getenv().getOrDefault(language == Language.C ? "CFLAGS" : "CXXFLAGS", "");
    return FLAG.matcher(flags)
        .results()
        .map(flag -> flag.group().replaceAll("\"([^\"]*)\"|'([^']*)'|\\\\(.)", "$1$2$3"))
        .toList();
  }

  /** The programs, libraries and headers under a prefix, which may be the home folder itself. */
  static List<Path> installedParts(Path prefix) {
    return entriesOf(prefix, INSTALLED_PART);
  }

  /** Those entries of a folder whose names match. A folder that cannot be listed has none. */
  public static List<Path> entriesOf(Path folder, Pattern names) {
    String[] all = folder.toFile().list();
    return all == null
        ? List.of()
        : Stream.of(all).filter(names.asMatchPredicate()).sorted().map(folder::resolve).toList();
  }

  /** The absolute paths in a search path, except those that hold the home or the working folder. */
  private static Stream<Path> libraryPaths(String searchPath) {
    Path home = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
    Path workingFolder = Path.of("").toAbsolutePath();
    return Splitter.on(File.pathSeparator)
        .splitToStream(searchPath)
        .filter(entry -> entry.startsWith("/"))
        .map(entry -> Path.of(entry).normalize())
        .filter(
            path ->
                Files.exists(path) && !home.startsWith(path) && !workingFolder.startsWith(path));
  }

  /** Runs a command, and returns the last lines that it prints. */
  private static List<String> ask(int lineCount, Path folder, String... command)
      throws IOException {
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    process.getOutputStream().close();
    List<String> lines =
        new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();
    if (process.onExit().join().exitValue() != 0 || lines.size() < lineCount) {
      throw new BadInputException(
          command[0] + " does not start; run it by hand to see why, or put another on the PATH");
    }
    return lines.subList(lines.size() - lineCount, lines.size());
  }
}
