package hanoi.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hanoi.command.fixtures.Run;
import hanoi.fixtures.Jars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * {@code hanoi test} on sources. A test whose compiler is not installed is skipped, and says so.
 */
class TestCommandTest {
  private static final String JAVA_LISTING =
      """
      package 숙제;
      public class 탑 {
        static int step;
        static void go(int n, int a, int b) {
          if (n > 0) { go(n - 1, a, 6 - a - b); step++; %s; go(n - 1, 6 - a - b, b); }
        }
        public static void main(String[] args) {
          int n = new java.util.Scanner(System.in).nextInt();
          %s;
          go(n, 1, 3);
        }
      }
      """;

  @TempDir Path work;

  private Run test(String options, String name, String source) throws IOException {
    Run run = Run.of("test " + options + " " + Jars.write(work.resolve(name), source));
    if (run.err().contains("which was not found")) {
      System.err.println("SKIPPED: " + run.err().strip());
    }
    assumeTrue(!run.err().contains("which was not found"), run.err());
    assertThat(work.toFile().list()).containsExactly(name);
    return run;
  }

  static Stream<Arguments> functions() {
    return Stream.of(
        Arguments.of(
            "a.py",
            """
            def solution(n, a=1, b=3):
                print("debug")
                return solution(n - 1, a, 6 - a - b) + [(a, b)] + solution(n - 1, 6 - a - b, b) if n else []
            """),
        Arguments.of(
            "a.js",
            """
            const solution = (n, a = 1, b = 3) =>
              n ? [...solution(n - 1, a, 6 - a - b), [a, b], ...solution(n - 1, 6 - a - b, b)] : [];
            console.log("debug");
            """),
        Arguments.of(
            "a.cc",
            """
            #include <vector>
            std::vector<std::vector<int>> all;
            void go(int n, int a, int b) { if (n) { go(n - 1, a, 6 - a - b); all.push_back({a, b}); go(n - 1, 6 - a - b, b); } }
            std::vector<std::vector<int>> solution(int n) { go(n, 1, 3); return all; }
            int main() { return 0; }
            """),
        Arguments.of(
            "a.java",
            """
            class Other {
              java.util.List<int[]> all = new java.util.ArrayList<>();
              void go(int n, int a, int b) { if (n > 0) { go(n - 1, a, 6 - a - b); all.add(new int[] {a, b}); go(n - 1, 6 - a - b, b); } }
              Object solution(int n) { System.out.println("debug"); go(n, 1, 3); return all; }
            }
            """));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("functions")
  void aFunctionGetsItsDriver(String name, String source) throws IOException {
    assertThat(test("--judge=programmers-12946", name, source).result())
        .matches("accepted: all 9 inputs, the slowest in [0-9.]+ s\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --judge=boj-1914                  | needs a judge and a program
          --judge=boj-1914 --time-limit=0 x | above 0
          3 a.py --memory-limit=1G          | number of MiB
          3 --memory-limit=64 -- cat        | only for sources
          --judge=boj-1914 Main.kt          | Python (.py), Java (.java)
          3 a.py -- cat                     | either sources
          --judge=boj-1914 python3 a.py     | after --
          """)
  void refuses(String line, String mention) {
    Run.of("test " + line).assertFails(2, mention);
  }

  @Test
  void theJudgeOfFunctionsTakesNoC() throws IOException {
    test("--judge=programmers-12946", "a.c", "").assertFails(2, "C++");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      a.c    | ~#include <stdio.h>¶int main(void) {¶#ifdef ONLINE_JUDGE¶puts("2");¶#endif¶}~
      a.java | class A { public static void main(String[] a) { if (System.getProperty("ONLINE_JUDGE") != null) System.out.println(2); } }
      a.js   | console.log(" ".repeat(900000) + 2); process.exit();
      """)
  void aProgramRunsAsOnAJudge(String name, String source) throws IOException {
    assertThat(test("--judge=luogu-p1096", name, source.replace('¶', '\n')).out())
        .contains("wrong answer on input 2 ");
  }

  @Test
  void runsEachFormOfMainThatThisJdkAllows() throws IOException {
    Run run = test("1", "a.java", "void main() { System.out.println(\"1 3\"); }");
    assertThat(run.out().contains("accepted")).isEqualTo(Runtime.version().feature() >= 25);
  }

  @Test
  void showsTheLinesAroundTheFault() throws IOException {
    String source =
        JAVA_LISTING.formatted(
            "System.out.println(a + \" \" + (step == 12 ? 7 : b))",
            "System.out.println((1 << n) - 1)");
    assertThat(test("--judge=cses-2165", "a.java", source).out())
        .contains("  ...\n  10 | 2 3\n", "> 13 | 2 3\n", "> 13 | 2 7\n")
        .doesNotContain(" 9 | ");
  }

  @Test
  void namesTheMoveInALongLine() throws IOException {
    String source =
        "def solution(n, a=1, b=3):\n    return solution(n - 1, a, 6 - a - b) + [[a, b + (n == 5)]] + solution(n - 1, 6 - a - b, b) if n else []";
    assertThat(test("--judge=programmers-12946", "a.py", source).out())
        .contains("[1,4]", "move 16: expected [1,3], found [1,4]");
  }

  @Test
  void aCrashNamesItsException() throws IOException {
    assertThat(test("1", "a.java", JAVA_LISTING.formatted("go(n, a, b)", "")).out())
        .contains("crashed on 1 disk: java.lang.StackOverflowError");
  }

  @Test
  void aCrashNamesItsSignalButDeepRecursionIsNone() throws IOException {
    String source =
        """
        #include <stdio.h>
        int deep(int n) { volatile char frame[1000]; frame[0] = 1; return n ? deep(n - 1) + frame[0] : 0; }
        int main(void) { int n; scanf("%d", &n); deep(50000); if (n == 2) *(volatile int *) 0 = 1; puts("1 3"); }
        """;
    assertThat(test("1..2", "a.c", source).out()).contains("crashed on 2 disks: SIGSEGV");
  }

  @Test
  @Tag("slow")
  void rightTokensOnOtherLinesDrawAWarning() throws IOException {
    Run run =
        test(
            "--judge=boj-23250",
            "a.py",
"""
n, k = map(int, input().split())
pegs = (1, 2, 3) if n % 2 else (1, 3, 2)
print(pegs[(k & k - 1) % 3], pegs[((k | k - 1) + 1) % 3], sep="\\n")
""");
    assertThat(run.result()).startsWith("accepted");
    assertThat(run.err()).contains("not on the lines");
  }

  @Test
  void aClassGetsATableWhateverOneOfItDoes() throws IOException {
    String foreign = "System.out.println(\"aro \" + n + \": de \" + a + \" hacia \" + b)";
    Jars.write(
        work.resolve("1.java"),
        JAVA_LISTING.formatted(foreign, "System.out.print(\"¿Cuántos? \")"));
    Jars.write(work.resolve("2.java"), "class {");
    Jars.write(
        work.resolve("3.java"),
        JAVA_LISTING.formatted("System.out.println(a + \" to \" + b)", "n = 1"));
    Jars.write(
        work.resolve("4/a.java"), JAVA_LISTING.formatted("System.out.println(\"move\")", ""));
    Jars.write(work.resolve("notes.txt"), "");
    Run run = Run.of("test 1..2 --json " + work);
    assertThat(run.out().lines().map(row -> row.replaceAll(".*\"verdict\":|,\"seconds.*|\"", "")))
        .containsExactly(
            "accepted,input:null",
            "compile error,input:null",
            "wrong answer,input:2",
            "unreadable,input:1",
            "no program,input:null");

    assertThat(run.status()).isOne();
  }
}
