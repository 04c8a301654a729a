package hanoi.test.compile;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.primitives.Ints;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;

/** Gives a program the stack of an online judge, or as much of it as the system allows. */
final class LargeStack {
  static final int JUDGES_KIB = 256 << 10;

  /**
   * The stack that programs get; 0 where there is no shell to raise the limit. macOS allows just
   * under 64 MiB.
   */
  private static final int KIB = File.separatorChar == '/' ? allowed() : 0;

  /** What Node takes by default, which fits any system's stack. */
  private static final int NODES_KIB = 984;

  private LargeStack() {}

  private static int allowed() {
    try (InputStream said =
        new ProcessBuilder("/bin/sh", "-c", "ulimit -H -s").start().getInputStream()) {
      Integer hard = Ints.tryParse(new String(said.readAllBytes(), US_ASCII).strip());
      return hard == null ? JUDGES_KIB : Math.min(hard, JUDGES_KIB);
    } catch (IOException noShell) {
      return 0;
    }
  }

  /** Wraps a command in a shell that first raises the limit of the stack. */
  static List<String> around(List<String> command) {
    List<String> shell =
        KIB == 0
            ? List.of()
            : List.of("/bin/sh", "-c", "ulimit -s " + KIB + " 2>/dev/null; exec \"$@\"", "sh");
    return Stream.concat(shell.stream(), command.stream()).toList();
  }

  /** Node must stop a recursion before the real stack ends, or it crashes without a word. */
  static String nodeOption() {
    return "--stack-size=" + (KIB == 0 ? NODES_KIB : KIB / 4 * 3);
  }
}
