package hanoi.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import hanoi.command.fixtures.Run;
import hanoi.fixtures.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code hanoi test} on command lines that are wrong or badly behaved, and when it is stopped. */
@Tag("slow")
class BadProgramsTest {
  @TempDir Path work;

  private Run test(String options, String script) throws IOException {
    return Run.of(
        "test "
            + options
            + " -- bash "
            + Jars.write(work.resolve("program.sh"), "cd " + work + "\n" + script));
  }

  private void assertNoChildIsLeft() throws IOException {
    for (String pid : Files.readAllLines(work.resolve("children"))) {
      // A killed orphan stays listed until something reaps it, but has no command any more.
      assertThat(ProcessHandle.of(Long.parseLong(pid)).flatMap(child -> child.info().command()))
          .isEmpty();
    }
  }

  @Test
  void acceptsARightProgramAndShowsWhereAWrongOneFails() throws IOException {
    String program = "while read -r n; do echo $((%s)); done";
    assertThat(test("--judge=hdu-2064", program.formatted("3 ** n - 1")).result())
        .startsWith("accepted");
    Run wrong = test("--judge=hdu-2064", program.formatted("(3 ** n - 1) % 2 ** 31"));
    assertThat(wrong.status()).isOne();
    assertThat(wrong.out())
        .contains("  20\nExpected:\n> 1 | 3486784400\nThe output:\n> 1 | 1339300752\nwrong answer");
    assertThat(Path.of(wrong.out().replaceFirst("(?s).*which is in (.*?):\n.*", "$1")))
        .hasContent("20\n");
  }

  @Test
  void aFailureOnALayoutPointsToItsExplanation() throws IOException {
    assertThat(test("--judge=boj-2270", "echo 9").out()).endsWith("; see hanoi explain 1 --to=1\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      printf '\\033[2Jboom' >&2; exit 5 | ~  \\u001b[2Jboom¶crashed~
      echo 1 1 3; exit 5                | its output was right, but it then failed: exit status 5
      echo 1; sleep 60                  | ¶too slow
      exec >&-; sleep 60                | ¶too slow
      yes >&2                           | ¶too slow
      yes                               | it printed over 8 MiB
      yes ''                            | it printed over 8 MiB
      cat /dev/zero                     | it printed over 8 MiB
      true                              | it prints nothing
      echo 1 1 3                        | ¶wrong answer on input 2
      """)
  void survivesAndOutlivesABadProgram(String script, String expected) throws IOException {
    Run run = test("--judge=boj-1914 --time-limit=1", "(sleep 60 & echo $! >>children)\n" + script);
    assertThat(run.status()).isOne();
    assertThat(run.out())
        .contains(expected.replace('¶', '\n'))
        .doesNotContain("\033")
        .hasSizeLessThan(20_000);
    assertNoChildIsLeft();
  }

  /** Runs a script in which {@code hanoi} is a process with its temporary files in tmp/. */
  private String shell(String script) throws Exception {
    Files.createDirectories(work.resolve("tmp"));
    ProcessBuilder bash =
        new ProcessBuilder(
                "bash",
                "-c",
                "hanoi() { exec \"$JAVA\" -Djava.io.tmpdir=$PWD/tmp "
                    + Run.class.getName()
                    + " \"$@\"; }\n"
                    + script)
            .directory(work.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    bash.environment().put("JAVA", ProcessHandle.current().info().command().orElseThrow());
    bash.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    return new String(bash.start().getInputStream().readAllBytes(), UTF_8);
  }

  /** As a terminal does, it signals the whole process group, at a different moment each time. */
  @RepeatedTest(5)
  void ctrlCLeavesNoFalseRowNoFileAndNoProcess(RepetitionInfo repetition) throws Exception {
    for (int student = 0; student < 40; student++) {
      Jars.write(work.resolve("class/" + student + ".py"), "print(1, 3)");
    }
    String rows =
        shell(
            """
            set -m
            hanoi test 1 class --csv >rows &
            until [ -s rows ] || ! kill -0 $!; do sleep 0.02; done
            sleep 0.%02d; kill -INT -- -$!; wait $!; echo $?; cat rows
            """
                .formatted(7 * repetition.getCurrentRepetition()));
    assertThat(rows).startsWith("130\nid,");
    assertThat(rows.lines().skip(2)).allMatch(row -> row.contains(",accepted,"));
    assertThat(work.resolve("tmp")).isEmptyDirectory();
    assertThat(
            ProcessHandle.allProcesses().flatMap(process -> process.info().commandLine().stream()))
        .noneMatch(line -> line.contains(work.toString()));
  }

  @Test
  void ctrlCKeepsTheFinishedRowsOfTheTable() throws Exception {
    Jars.write(work.resolve("class/a.py"), "print(1, 3)");
    Jars.write(work.resolve("class/b.py"), "import time\nopen('started', 'w')\ntime.sleep(9)");
    String rows =
        shell(
            """
      set -m
      hanoi test 1 class >rows &
      until [ -e tmp/*/*/started ] || ! kill -0 $!; do sleep 0.02; done
      kill -INT -- -$!; wait $!; cat rows
      """);
    assertThat(rows.lines().skip(1)).singleElement().asString().contains("a.py", "accepted");
  }

  @Test
  void anUnusableTemporaryFolderGetsOneLine() throws Exception {
    assertThat(shell("rmdir tmp; hanoi test 1 -- cat 2>&1").lines())
        .last()
        .asString()
        .startsWith("hanoi: cannot write in the temporary folder");
  }

  @Test
  void aFileWhoseNameIsNotUtf8StopsNobody() throws Exception {
    String rows =
        shell(
            "mkdir class; for name in a $'Jos\\xe9'; do echo 'print(1, 3)' >class/$name.py; done; LC_ALL=C.UTF-8 hanoi test 1 class --csv");
    assertThat(rows.lines().skip(1))
        .hasSize(2)
        .allMatch(row -> row.contains(",accepted,"))
        .anyMatch(row -> row.contains("not UTF-8"));
  }

  @Test
  void theEnvironmentAddsFlagsAndMayLimitTheStackOrChooseACollector() throws Exception {
    Jars.write(
        work.resolve("class/a.cpp"),
        "#include <cstdio>\nint main() { WIDE n = 1; printf(\"%lld 3\", n); }");
    Jars.write(
        work.resolve("class/b.js"),
        "const deep = (n) => (n ? deep(n - 1) + 0 : 1); console.log(deep(200000), 3);");
    Jars.write(
        work.resolve("class/c.java"),
        "class C { public static void main(String[] a) { System.out.println(\"1 3\"); } }");
    String rows =
        shell(
            "ulimit -Ss 8192; ulimit -Hs 65532; export CXXFLAGS='-DWIDE=\"long long\"' JAVA_TOOL_OPTIONS=-XX:+UseG1GC; hanoi test 1 class --csv");
    assertThat(rows.lines().skip(1)).hasSize(3).allMatch(row -> row.contains(",accepted,"));
  }

  /** The PATH holds only Python and, in one case, a bwrap that fails as a forbidden one does. */
  @ParameterizedTest
  @CsvSource({"true, install bubblewrap", "ln -s /bin/false bin/bwrap, does not permit"})
  void withoutBubblewrapItWarnsOnceAndStillConfinesWhatItCan(String setUp, String warning)
      throws Exception {
    Jars.write(
        work.resolve("class/a.py"),
        "import os; assert 'NOTE' not in os.environ; open('x', 'x'); print(1, 3)");
    Jars.write(
        work.resolve("class/b.java"),
        "class B { public static void main(String[] a) { System.out.println(\"1 3\"); } }");
    Jars.write(work.resolve("class/c.py"), "import time; hoard = b'x' * 2**28; time.sleep(5)");
    String said =
        shell(
            "mkdir bin; ln -s $(python3 -c 'import sys; print(sys.executable)') bin/python3; "
                + setUp
                + "; PATH=$PWD/bin NOTE=1 hanoi test 1 class --csv --memory-limit=64 2>&1");
    assertThat(said)
        .containsOnlyOnce(warning)
        .contains("a.py,accepted", "b.java,accepted", "c.py,out of memory");
  }

  @Test
  void anInterpreterUnderTheHomeFolderWorksButTheRestOfThatFolderIsHidden() throws Exception {
    Jars.write(work.resolve("marks.txt"), "");
    Jars.write(
        work.resolve("class/a.py"),
        "import os, mine; assert not os.path.exists('" + work + "/marks.txt'); print(1, 3)");
    String rows =
        shell(
            """
            python3 -m venv --without-pip . && touch $(echo lib/python*/site-packages)/mine.py
            HOME=$PWD PATH=$PWD/bin:$PATH hanoi test 1 class --csv 2>&1
            """);
    assumeFalse(rows.contains("not fully confined"), rows);
    assertThat(rows).contains("a.py,accepted");
  }

  @Test
  void suggestsThePathOfAFileAtHand() throws Exception {
    assertThat(shell("touch a.out; hanoi test --judge=boj-1914 -- a.out 2>&1")).contains("./a.out");
  }
}
