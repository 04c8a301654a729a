package hanoi.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hanoi.command.fixtures.Run;
import hanoi.fixtures.Jars;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A class's homework gets the verdict that a teacher would give, and the table says why. */
class ExerciseTest {
  private static final String TOWER =
      """
      def go(n, a, b, c):
          if n:
              go(n - 1, a, c, b); print(%s); go(n - 1, b, a, c)
      go(%s)
      """;

  @TempDir Path work;

  private String row(String options) {
    Run run = Run.of("test " + options + " --csv " + work);
    assumeTrue(!run.err().contains("which was not found"), run.err());
    return run.out();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      1..2          | a, c                  | int(input("Enter 1 to 9")), 1, 2, 3     | accepted
      1..2          | a + c                 | int(input("Disks")), *"ABC"             | accepted
      1..2          | "de", a, "hacia", c   | int(input("¿Cuántos? ")), *"XYZ"        | accepted
      1..2 --to=any | a, "->", c            | int(input()), *"ACB"                    | accepted
      1 --to=any    | a, c                  | 0, 1, 2, 3                              | it prints nothing
      1             | a, "->", c            | int(input()), *"ACB"                    | give --to=any
      1             | a, b, "\\n", b, c     | int(input()), 1, 2, 3                   | move 1 is the first that is wasted
      1             | a, c, "\\nTotal:", 2  | int(input()), 1, 2, 3                   | states the count 2, but lists 1
      3..4          | a, c                  | 3, 1, 2, 3                              | the same for every input, and that solves 3 disks
      1             | a, c                  | int(input()), 1, 2, 3); input(          | right, but it then failed: EOFError
      1..4          | a, "->", c            | int(input()), *"LRM"                    | give --to=any
      1..4 --to=any | a, "->", c            | int(input()), *"LRM"                    | accepted
      2             | a, "->", b            | int(input("Enter the size")), *"ABC"    | wrong answer,2,
      2             | n, a, b               | int(input("Disks: ")), *"ABC"           | wrong answer,2,
      1             | a, "->", c            | int(input()), *"SHD"                    | accepted
      2             | a, "->", c            | int(input()), *"TUP"                    | --peg-names='T,U,P'
      1             | a, c                  | int(input()), *input().split()          | more input than it gets
      1..3 --pattern={to}@{from} | a, c     | int(input()), 1, 2, 3                   | accepted
      1..3 --pattern={to}@{from} | c+"@"+a  | int(input()), *"ABC"                    | accepted
      2             | "원반 1을", a, "에서", c | int(input()), *"ABC"                    | disk 1 is not on top of peg A
      """)
  void aProgramInPython(String options, String line, String call, String expected)
      throws IOException {
    Jars.write(work.resolve("a.py"), TOWER.formatted(line, call));
    assertThat(row(options)).contains(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      A.java | class A { static String s; public static void main(String[] a) { s.length(); } } | java.lang.NullPointerException
      A.java | class A {}                                       | no class has the method main
      a.c    | void go(int); int main(void) { go(1); }          | undefined reference to `go'
      a.c    | int\u00a0main(void)\u00a0{}                      | 2 no-break spaces
      kim/a.kt | fun main() {}                                  | found only a.kt
      """)
  void aProgramThatDoesNotRun(String name, String source, String expected) throws IOException {
    Jars.write(work.resolve(name), source);
    Run run = Run.of("test 1 --csv " + work);
    assumeTrue(!run.err().contains("which was not found"), run.err());
    assertThat(run.out() + run.err()).contains(expected);
  }

  @Test
  void aFolderIsOneSubmission() throws IOException {
    Jars.write(
        work.resolve("java/src/Main.java"),
        "public class Main { public static void main(String[] a) { Go.go(); } }");
    Jars.write(
        work.resolve("java/src/Go.java"),
        "class Go { static void go() { System.out.println(\"1 3\"); } }");
    Jars.write(work.resolve("python/homework.py"), "import go\ngo.go()");
    Jars.write(work.resolve("python/go.py"), "def go(): print(1, 3)");
    Jars.write(work.resolve("c/-a.c"), "#include \"go.h\"\nint main(void) { go(); }");
    Jars.write(work.resolve("c/go.h"), "void go(void);");
    Jars.write(work.resolve("c/go.c"), "#include <stdio.h>\nvoid go(void) { puts(\"1 3\"); }");
    assertThat(row("1").lines().skip(1))
        .hasSize(3)
        .allMatch(row -> row.matches(".*/(java|python|c),accepted,.*"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      while (1) { printf("Disks: "); scanf("%d", &n); puts("A -> C"); }                      | its output was right, but it printed over
      scanf("%d", &n); puts("A -> C"); while (scanf("%d", &n) < 1) printf("Once more? ");    | its output was right, but it printed over
      while (1) { scanf("%d", &n); puts("A -> B"); }                                         | it printed over 8 MiB, repeating 'A -> B'
      scanf("%d", &n); printf("From which peg? "); if (scanf("%d", &n) == 1) puts("A -> C"); | no answer if it asks for more
      """)
  void aProgramThatAsksForMoreIsToldSo(String body, String cause) throws IOException {
    Jars.write(work.resolve("a.c"), "#include <stdio.h>\nint main(void) { int n; " + body + " }");
    String row = row("1");
    assertThat(row).contains(cause);
    assertThat(row.contains("was right")).isEqualTo(cause.contains("was right"));
  }

  @Test
  void aReportQuotesOnlyTheRunThatFailed() throws IOException {
    Path source =
        Jars.write(work.resolve("a.py"), TOWER.formatted("a, \"->\", c", "int(input()), *\"TUP\""));
    Run run = Run.of("test 1 " + source);
    assumeTrue(!run.err().contains("which was not found"), run.err());
    assertThat(run.out()).contains("'T -> P'", "shortest solution: 1\n").doesNotContain("T -> U");
  }

  /** It crashes without input, as many do, and its prompt is then lost in its buffer. */
  @Test
  void aWrongProgramIsToldItsMoveWhereverItsPromptEnds() throws IOException {
    Jars.write(
        work.resolve("a.c"),
        """
      #include <stdio.h>
      void go(int n, int a, int b) { if (n > 1) go(n - 1, a, b); printf("%d %d\\n", a, b); }
      int main(void) { int n; printf("Size 1-9"); if (scanf("%d", &n) < 1) __builtin_trap(); go(n, 1, 3); }
      """);
    assertThat(row("1..3")).contains("wrong answer,2,", "disk 2 cannot go on the smaller disk 1");
  }
}
