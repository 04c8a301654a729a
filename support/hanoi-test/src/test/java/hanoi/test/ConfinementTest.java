package hanoi.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import hanoi.command.fixtures.Run;
import hanoi.fixtures.Jars;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a tested program can reach. A test that needs a missing compiler or bwrap is skipped. */
class ConfinementTest {
  @TempDir Path work;

  private Run test(String options, String name, String source) throws IOException {
    Jars.write(work.resolve("class").resolve(name), source.replace('¶', '\n'));
    Run run = Run.of("test " + options + " " + work.resolve("class"));
    assumeFalse(run.err().contains("which was not found"), run.err());
    return run;
  }

  private String testInBubblewrap(String name, String source) throws IOException {
    Run run = test("1", name, source);
    assumeFalse(run.err().contains("not fully confined"), run.err());
    return run.out();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          a.py   | raise Exception(open("FILE").read())                         | FileNotFoundError
          a.py   | open("FILE", "w").write("lost")                              | crashed
          a.js   | throw new Error(require("fs").readFileSync("FILE"))          | ENOENT
          a.c    | #include "FILE"                                              | No such file
          A.java | class A { public static void main(String[] a) throws Exception { throw new Error(java.nio.file.Files.readString(java.nio.file.Path.of("FILE"))); } } | NoSuchFileException
          """)
  void neitherAProgramNorItsCompilerReachesTheUsersFiles(String name, String source, String failure)
      throws IOException {
    Path marks = Jars.write(work.resolve("marks.txt"), "private_marks");
    assertThat(testInBubblewrap(name, source.replace("FILE", marks.toString())))
        .contains(failure)
        .doesNotContain("private_marks");
    assertThat(marks).hasContent("private_marks");
  }

  @Test
  void aProgramCannotReachAServerOfThisMachine() throws IOException {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      String source =
          "import socket; socket.create_connection(('127.0.0.1', " + server.getLocalPort() + "))";
      assertThat(testInBubblewrap("a.py", source)).contains("ConnectionRefusedError");
    }
  }

  @Test
  void neitherALinkNorAnImportBringsInAnotherStudentsWork() throws IOException {
    Path lee = Jars.write(work.resolve("class/lee.py"), "print(1, 3)");
    Jars.write(work.resolve("class/park/main.py"), "import copied");
    Files.createSymbolicLink(work.resolve("class/park/copied.py"), lee);
    assertThat(test("1 --csv", "kim.py", "import lee").out())
        .contains("kim.py,crashed", "lee.py,accepted", "park,crashed");
  }

  @Test
  void aResultFileThatIsALinkIsNotFollowed() throws IOException {
    Path right = Jars.write(work.resolve("right.txt"), "1 3");
    String source = "import os; os.symlink('" + right + "', os.environ['OUTPUT_PATH'])";
    assertThat(test("1", "a.py", source).out()).contains("it prints nothing");
  }

  @Test
  void eachInputGetsAFreshFolderAsItsHomeAndNoneOfTheUsersVariables() throws IOException {
    String source =
        """
        import os
        assert os.path.samefile(os.environ["HOME"], ".") and "USER" not in os.environ
        open("scratch", "x")
        print("1 3" if input() == "1" else "1 2\\n1 3\\n2 3")
        """;
    assertThat(test("1..2", "a.py", source).out()).contains("accepted");
  }

  /** Each program holds 300 MiB for a moment, and is then right. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          a.py   | import time; hoard = b"x" * (300 << 20); time.sleep(0.3); print(1, 3)
          a.js   | const hoard = Buffer.alloc(300 << 20, 1); setTimeout(() => console.log(hoard[0], 3), 300);
          a.c    | volatile char hoard[300 << 20]; int main() { for (int i = 0; i < 300 << 20; i += 999) hoard[i] = 1; usleep(300000); puts("1 3"); }
          a.cpp  | #include <cstdio>¶#include <unistd.h>¶int main() { volatile char *hoard = new char[300 << 20]; for (int i = 0; i < 300 << 20; i += 999) hoard[i] = 1; usleep(300000); puts("1 3"); }
          A.java | class A { public static void main(String[] a) { byte[] hoard = new byte[300 << 20]; System.out.println("1 3"); } }
          """)
  void memoryIsLimitedInEveryLanguage(String name, String source) throws IOException {
    assumeFalse(Files.notExists(Path.of("/proc/self/status")), "only Linux measures memory");
    assertThat(test("1 --memory-limit=100", name, source).out()).contains("out of memory");
    assertThat(test("1", name, source).out()).contains("accepted");
  }
}
