package hanoi.test.run;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A command line that can be run on an input. No shell reads it. */
public sealed interface Program {
  List<String> command();

  /**
   * The same program, made to write each piece of output at once. Empty if there is no way, or no
   * need.
   */
  default Optional<Program> unbuffered() {
    return Optional.empty();
  }

  /** The user's own command line, which runs unconfined in the user's working folder. */
  record CommandLine(List<String> command) implements Program {}

  /**
   * A program that was built from sources, or the compiler that builds it.
   *
   * @param folder its sources, and what the compiler made of them
   */
  record Confined(List<String> command, Path folder, Sandbox sandbox) implements Program {
    public Language language() {
      return sandbox.toolchain().language();
    }

    @Override
    public Optional<Program> unbuffered() {
      List<String> prefix =
          switch (language()) {
            case PYTHON -> List.of("/usr/bin/env", "PYTHONUNBUFFERED=1");
            case C, CPP -> List.of("/usr/bin/stdbuf", "-o0");
            case JAVA, JAVASCRIPT -> List.of();
          };
      return prefix.isEmpty() || !new File(prefix.get(0)).canExecute()
          ? Optional.empty()
          : Optional.of(
              new Confined(
                  Stream.concat(prefix.stream(), command.stream()).toList(), folder, sandbox));
    }
  }
}
