package hanoi.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import hanoi.command.fixtures.Run;
import hanoi.fixtures.Jars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The report on one program speaks in its author's terms. In the tables, a ¶ is a line end. */
class MessagesTest {
  @TempDir Path work;

  private String report(String options, String name, String source) throws IOException {
    Run run =
        Run.of("test " + options + " " + Jars.write(work.resolve(name), source.replace('¶', '\n')));
    assumeFalse(run.err().contains("which was not found"), run.err());
    return run.out();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          kim.py   | def solution(n):¶  return 1 / 0                                  | (kim.py, line 2)
          kim.js   | function solution(n) {¶  return n.a.b; }                         | (kim.js, line 2)
          kim.java | class Solution { int[] solution(int n) {¶return new int[-1]; } } | (kim.java, line 2)
          kim.cpp  | #include <vector>¶std::vector<std::vector<int>> solution(int n) { return y; } | error: kim.cpp:2:
          """)
  void aTraceNamesOnlyTheStudentsOwnFile(String name, String source, String place)
      throws IOException {
    assertThat(report("--judge=programmers-12946", name, source))
        .contains(place)
        .doesNotContainIgnoringCase(
            "driver", "hanoi-test", "main.py", "Main.java", "runpy", "reflect");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          1                                 | a.py | print "1 3"                     | looks like Python 2
          1                                 | a.py | raw_input()                     | looks like Python 2
          1 --time-limit=1                  | a.py | print(2, input())¶while True: pass    | wrong answer on 1 disk: move 1
          2 --time-limit=1                  | a.py | print(1, 2)¶while True: pass    | too slow on 2 disks
          --judge=boj-1914 --time-limit=1   | a.c  | int main() { puts("7"); for (;;); } | found '7'; it also did not end
          --judge=boj-11729 --time-limit=1  | a.py | print(1)¶while True: pass       | too slow on input 1
          --judge=boj-2270                  | a.py | print(1, 10**6)                 | wants this number mod 1,000,000
          --judge=luogu-p1096               | a.py | import os; print("debug"); open(os.environ["OUTPUT_PATH"], "w").write("2") | wrong answer on input 2
          1 | a.cpp | #include <cstdio>¶int main() { char line[9]; gets(line); std::printf("%s 3", line); } | accepted
          2 --rules=adjacent                | a.py | print(1, 3)                     | ; see hanoi explain 2 --rules=adjacent
          --judge=hdu-2064                  | a.py | print(0)                        | ; see hanoi explain 1 --rules=adjacent
          """)
  void theLastLineGivesTheCause(String options, String name, String source, String cause)
      throws IOException {
    List<String> lines = report(options, name, source).lines().toList();
    assertThat(lines).last().asString().contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "Ring", n, "wandert von", a, "nach", c | BC | accepted
          "Move disk", n, "from", a, "to", c     | BC | accepted
          "Ring", n, "wandert von", a, "nach", c | CB | wrong answer on 1 disk
          """)
  void oneDiskIsReadWithTheWordingOfFour(String move, String pegsForOneDisk, String verdict)
      throws IOException {
    String source =
        """
        size = int(input()); pegs = {"A": list(range(size, 0, -1)), "B": [], "C": []}
        def draw():
            for row in range(size - 1, -1, -1):
                print("  ".join(str(peg[row]) if row < len(peg) else "|" for peg in pegs.values()))
            print("A  B  C")
        def go(n, a, b, c):
            if n:
                go(n - 1, a, c, b); print(%s); pegs[c].append(pegs[a].pop()); draw(); go(n - 1, b, a, c)
        draw(); go(size, "A", *("%s" if size == 1 else "BC"))
        """;
    assertThat(report("1..3", "a.py", source.formatted(move, pegsForOneDisk)).lines())
        .last()
        .asString()
        .startsWith(verdict);
  }
}
