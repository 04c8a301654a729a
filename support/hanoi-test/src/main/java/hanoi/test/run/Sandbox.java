package hanoi.test.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Confines the processes of one language. Each gets a folder as its home, and none of the user's
 * environment. Where bubblewrap works, a process also has no network, can write only in its folder,
 * and can read only that folder, the system's software and its {@link Toolchain}. If the toolchain
 * does not start that way, all files stay readable, and the user is warned.
 *
 * @param bwrap the start of bubblewrap's command line; empty where bubblewrap does not work
 */
public record Sandbox(Toolchain toolchain, List<String> bwrap) {
  /** Without --cap-drop, a program that root starts could make its mounts writable again. */
  private static final List<String> ISOLATION =
      List.of("--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL");

  /** Where software lives, besides the bin, lib and include folders of the usual prefixes. */
  private static final List<String> SOFTWARE_FOLDERS =
      List.of(
          "/usr/share",
          "/nix/store",
          "/gnu/store",
          "/home/linuxbrew/.linuxbrew",
          "/etc/ssl/openssl.cnf");

  /** The entries of /etc that compilers and interpreters read. The others may hold secrets. */
  private static final Pattern PUBLIC_SETTINGS =
      Pattern.compile(
          "alternatives|ld[.-].*|java.*|python.*|crypto-policies|localtime|passwd|group");

  /**
   * Returns the tightest sandbox in which the toolchain starts.
   *
   * @param folder an empty folder for the trials
   * @param warnings is told what is not confined, if anything
   */
  public static Sandbox open(Toolchain toolchain, Path folder, Consumer<String> warnings)
      throws IOException {
    Path program = Language.onPath("bwrap").orElse(null);
    if (program != null) {
      Sandbox tight = showing(softwareFor(toolchain), program, toolchain);
      if (tight.startsToolchain(folder)) {
        return tight;
      }
      Sandbox readOnly = showing(Set.of(Path.of("/")), program, toolchain);
      if (readOnly.startsToolchain(folder)) {
        warnings.accept(
            "programs for "
                + toolchain.executable()
                + " can read your files, because it does not start when they are hidden");
        return readOnly;
      }
    }
    warnings.accept(
        "programs are not fully confined: they can read and change your files, and use the network. "
            + (program == null
                ? "To prevent that, install bubblewrap (bwrap), which needs Linux."
                : "bwrap would prevent that, but this system does not permit it to run.")
            + (ProcessFamily.canMeasureMemory()
                ? ""
                : " Here --memory-limit holds only for Java and JavaScript."));
    return new Sandbox(toolchain, List.of());
  }

  private static Set<Path> softwareFor(Toolchain toolchain) {
    Set<Path> paths = new LinkedHashSet<>();
    Stream.of("/", "/usr", "/usr/local")
        .forEach(prefix -> paths.addAll(Toolchain.installedParts(Path.of(prefix))));
    SOFTWARE_FOLDERS.forEach(folder -> paths.add(Path.of(folder)));
    paths.addAll(Toolchain.entriesOf(Path.of("/etc"), PUBLIC_SETTINGS));
    for (Path file : toolchain.files()) {
      if (paths.stream().noneMatch(file::startsWith)) {
        paths.removeIf(path -> path.startsWith(file));
        paths.add(file);
      }
    }
    return paths;
  }

  private static Sandbox showing(Set<Path> readable, Path program, Toolchain toolchain) {
    List<String> words = new ArrayList<>(List.of(program.toString()));
    words.addAll(ISOLATION);
    readable.forEach(
        path -> words.addAll(List.of("--ro-bind-try", path.toString(), path.toString())));
    words.addAll(List.of("--proc", "/proc", "--dev", "/dev"));
    return new Sandbox(toolchain, words);
  }

  private boolean startsToolchain(Path folder) throws IOException {
    List<String> command = new ArrayList<>(List.of(toolchain.executable().toString()));
    command.addAll(
        toolchain.language() == Language.PYTHON ? List.of("-c", "") : List.of("--version"));
    Process trial =
        confine(command, folder)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    return trial.onExit().join().exitValue() == 0;
  }

  /** Prepares a process that runs the command in the folder. */
  ProcessBuilder confine(List<String> command, Path folder) {
    String home = folder.toString();
    List<String> words = new ArrayList<>(bwrap);
    if (!bwrap.isEmpty()) {
      words.addAll(List.of("--bind", home, home, "--chdir", home));
      words.addAll(List.of("--bind", home, "/dev/shm")); // Python's multiprocessing needs it
      words.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/", "--"));
    }
    words.addAll(command);
    ProcessBuilder process = new ProcessBuilder(words).directory(folder.toFile());
    Map<String, String> environment = process.environment();
    environment.keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot")); // Windows needs it
    environment.putAll(toolchain.variables());
    environment.putAll(Map.of("HOME", home, "TMPDIR", home, "TMP", home, "LANG", "C.UTF-8"));
    environment.put(
        "PATH",
        String.join(
            File.pathSeparator,
            String.valueOf(toolchain.executable().getParent()),
            "/usr/local/bin",
            "/usr/bin",
            "/bin"));
    return process;
  }
}
