package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.fixtures.Jars;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code hanoi test} on programs that are right, wrong, and badly behaved. */
@Tag("slow")
class ProgramsIT {
  @TempDir Path work;

  private Run test(String options, String script) throws Exception {
    Jars.write(work.resolve("program.sh"), script);
    return Shell.run(
        work, "JAVA_OPTS=-Djava.io.tmpdir=$PWD hanoi test " + options + " -- bash program.sh");
  }

  private void assertNoChildIsLeft() throws Exception {
    for (String pid : Files.readAllLines(work.resolve("children"))) {
      // A killed orphan stays listed until something reaps it, but has no command any more.
      assertThat(ProcessHandle.of(Long.parseLong(pid)).flatMap(child -> child.info().command()))
          .isEmpty();
    }
  }

  @Test
  void acceptsARightProgramAndShowsWhereAWrongOneFails() throws Exception {
    String program = "while read -r n; do echo $((%s)); done";
    assertThat(test("--judge=hdu-2064", program.formatted("3 ** n - 1")).result())
        .startsWith("accepted");
    Run wrong = test("--judge=hdu-2064", program.formatted("(3 ** n - 1) % 2 ** 31"));
    assertThat(wrong.status()).isOne();
    assertThat(wrong.out())
        .contains("  20\nExpected:\n> 1 | 3486784400\nThe output:\n> 1 | 1339300752\nwrong answer");
    try (Stream<Path> files = Files.list(work)) {
      assertThat(files.filter(file -> file.toString().endsWith(".in")))
          .singleElement()
          .satisfies(kept -> assertThat(kept).hasContent("20\n"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      printf '\\033[2Jboom' >&2; exit 5 | ~  \\u001b[2Jboom¶crashed~
      echo 1 1 3; exit 5                | ¶crashed
      echo 1; sleep 60                  | ¶too slow
      exec >&-; sleep 60                | ¶too slow
      yes >&2                           | ¶too slow
      yes                               | ¶wrong answer
      yes ''                            | ¶wrong answer
      cat /dev/zero                     | ¶wrong answer
      echo 1 1 3                        | ¶wrong answer on input 2
      """)
  void survivesAndOutlivesABadProgram(String script, String expected) throws Exception {
    Run run = test("--judge=boj-1914 --time-limit=1", "(sleep 60 & echo $! >>children)\n" + script);
    assertThat(run.status()).isOne();
    assertThat(run.out())
        .contains(expected.replace('¶', '\n'))
        .doesNotContain("\033")
        .hasSizeLessThan(20_000);
    assertNoChildIsLeft();
  }

  @Test
  void theProgramGetsTheUsersOwnLocale() throws Exception {
    Jars.write(work.resolve("program.sh"), "echo ${LC_ALL-unset} >>seen");
    Shell.run(
        work,
        "unset LC_ALL; LANG=C hanoi test 1 -- sh program.sh || LC_ALL=POSIX hanoi test 1 -- sh program.sh");
    assertThat(Files.readAllLines(work.resolve("seen"))).containsOnly("unset", "POSIX");
  }

  @Test
  void suggestsThePathOfAFileAtHand() throws Exception {
    Shell.run(work, "touch a.out; hanoi test --judge=boj-1914 -- a.out").assertFails(2, "./a.out");
  }

  @Test
  void killsTheProgramWhenItIsStoppedItself() throws Exception {
    Shell.run(
            work,
            """
        hanoi test --judge=boj-1914 -- sh -c 'sleep 60 & echo $! >children; wait' & hanoi=$!
        until [ -s children ]; do sleep 0.1; done
        kill $hanoi; wait $hanoi || true
        """)
        .result();
    assertNoChildIsLeft();
  }
}
