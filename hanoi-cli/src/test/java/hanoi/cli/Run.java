package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.command.console.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.util.List;

/** The outcome of a command. */
record Run(int status, String out, String err) {
  static final Installation BARE =
      new Installation(Run.class.getClassLoader(), new File("none"), "");

  static Run of(String line) {
    return of(line, "");
  }

  static Run of(String line, String stdin) {
    return of(BARE, line, stdin, "");
  }

  /** Runs it in this process. */
  static Run of(Installation installation, String line, String stdin, String terminals) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        new Console(
            new ByteArrayInputStream(stdin.getBytes(UTF_8)),
            out,
            new PrintStream(err, true, UTF_8),
            terminals);
    int status =
        Main.run(line.isEmpty() ? List.of() : List.of(line.split(" ")), console, installation);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** The output of a run that must have succeeded. */
  String result() {
    assertThat(status).as(err).isZero();
    return out;
  }

  void assertFails(int expected, String... mentions) {
    assertThat(status).as(err).isEqualTo(expected);
    assertThat(out).isEmpty();
    assertThat(err).startsWith("hanoi: ").contains(mentions).doesNotContain("\tat ");
  }
}
