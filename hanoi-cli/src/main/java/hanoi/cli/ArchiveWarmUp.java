package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.command.Dispatcher;
import hanoi.command.console.Console;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;

/**
 * Runs each kind of command once, so that the JVM loads the classes that they need. The launcher
 * saves those classes in a class-data sharing archive, from which later runs start faster.
 */
final class ArchiveWarmUp {
  private ArchiveWarmUp() {}

  public static void main(String[] args) {
    Main.chooseLogging(List.of());
    Console.ofProcess();
    run("12", "");
    run("--solver=gather", "2\n1 1 0\n1\n2\n");
    run("--judge=boj-23250 3 5", "");
    run("--judge=boj-1914", "3");
    run("count 100 --mod=7", "");
    run("count 100", "");
    run("moves 12 --solver=bigcount --skip=1 --limit=5000", "");
    run("moves --from=3//2,1 --to=2,1//3", "");
    run("show 3 --after=2", "");
    run("explain 3", "");
    run("no-such-file", "");
    run("check 2", "1 2\n1 2\n");
    run("check 2 --json", "1 2\n1 2\n");
    run("check 3", "Moves:\nA to C\nA to B\nC to B\nA to C\n");
    run("check 2", "1 de A a B\n[2] [1] []\n2 de A a C\n1 de B a C\n...\n");
    run("check 2", "disk,from,to\n1,0,1\nNo, again:\n1,0,2\n1,2,1\n1,?\n");
    run("count 9 --pegs=4", "");
    run(
        "grade",
        """
        {"custom_id":"1","disks":1,"response":{"body":{"choices":[{"message":{"content":"1 3"}}]}}}
        {"id":1,"disks":1,"answer":"So: [[1,3]]"}
        {"disks":2,"answer":"<think>é</think>1. A → B\\n2. A → C\\n3. B → C\\nSo A to B, A to C."}
        {"disks":2,"answer":"Try [[1,2],[1,2],[2,3]], from 1 to 3:\\n[0,1,2]\\n\\n[1,1,3]\\n[0,2,3]"}
        {"disks":9,"pegs":4,"answer":"Move disk 1 from A to B\\nMove disk 1 from B to C\\n..."}
        """);
    System.exit(0); // since Java 21, this loads the JDK's logging
  }

  private static void run(String line, String stdin) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Console console =
        new Console(
            new ByteArrayInputStream(stdin.getBytes(UTF_8)),
            nowhere,
            new PrintStream(nowhere, false, UTF_8),
            "2");
    Dispatcher.run(List.of(line.split(" ", -1)), console, Installation.ofProcess());
  }
}
