package hanoi.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.command.Command;
import hanoi.command.Commands;
import hanoi.command.Option;
import hanoi.command.fixtures.Run;
import hanoi.testkit.Oracle;
import java.io.File;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a ¶ is a line end. */
class CommandsTest {
  private static final List<String> SOLVERS = List.of("classic", "gather", "bigcount");

  private static String lines(String text) {
    return text == null ? "" : text.replace('¶', '\n');
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2                                         |                        | 3¶1 2¶1 3¶2 3
          --solver=classic 2 --format=json          |                        | [[1,2],[1,3],[2,3]]
          0                                         |                        | 0
          -                                         | 54                     | 18014398509481983
          --first-peg 0 --to=b 1                    |                        | 1¶0 1
          --solver=gather                           | 7¶2 1 4¶2 1¶3¶7 6 5 4  | 3¶4
          --to=any                                  | 2¶1 1 0¶2¶1            | 1¶2 1
          --format json moves -- 2                  |                        | [[1,2],[1,3],[2,3]]
          moves 3 --skip=5 --limit=99               |                        | 2 3¶1 3
          moves 3 --skip=7 --format=triples         |                        | []
          count --from=3//2,1 --to=2,1//3           |                        | 5
          count 1000000000 --mod=10                 |                        | 5
          1000000000 --to=1                         |                        | 0
          moves 2 --skip=1 --format=positions       |                        | 2/1/¶/1/2¶//2,1
          moves 2 --skip=2 --pattern={step}:{to}<{from} --peg-names=x,y,z |  | 3:z<y
          count --to=3                              | Title¶[[3],[2,1],[]]   | 4
          --judge=programmers-12946                 | 2                      | [[1,2],[1,3],[2,3]]
          --judge=boj-1914 21                       |                        | 2097151
          --judge=boj-11729 1                       |                        | 1¶1 3
          --judge=cses-2165                         | 2                      | 3¶1 2¶1 3¶2 3
          --judge=boj-2270                          | 1¶0 1 0¶¶1¶            | 2¶0
          --judge=poj-1920                          | 0¶0 0 0                | 1¶0
          --judge=boj-23250 3 5                     |                        | 2 1
          --judge=luogu-p1242                       | 1¶0¶1 1¶0¶1 1¶0¶0      | move 1 from B to A¶1
          """)
  void answers(String line, String stdin, String expected) {
    assertThat(Run.of(line, lines(stdin)).result()).isEqualTo(lines(expected) + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          count 3 --mod=0                      |             | not 0
          count -1                             |             | '-1'
          count 2.5                            |             | '2.5'
          count 1000000001                     |             | '1000000001'
          count 10000001 --solver=classic      |             | bigcount accepts it
          moves 10000001 --limit=1             |             | takes at most 10000000 disks
          absent.txt                           |             | no such file
          .                                    |             | it is a folder
          3 --solver=gahter                    |             | bigcount, classic, gather
          moves 3 --format=xml                 |             | json, pairs, positions, triples
          3 --plugins=absent                   |             | 'absent'
          --solver=classic                     | 2¶1 1 0¶2¶1 | gather accepts it
          --from=2                             | 2¶1 1 0¶2¶1 | contradicts the layout
          moves 3 --skip=8                     |             | the number of moves is 7
          moves 3 --skip=-1                    |             | '-1'
          --judge=boj-1941 3                   |             | did you mean boj-1914?
          --judge=1914 3                       |             | did you mean boj-1914?
          --from=BBCCA                         |             | 3,2/1/ has disks 3 and 2
          --judge=boj-1914 3 --format=json     |             | contradicts
          help movse                           |             | did you mean moves?
          moves 3 --pattern={from}{}{to}       |             | cannot write moves
          moves 3 --pattern={from}{to} --format=json |       | contradicts
          count --from=@absent                 |             | no such file
          --judge=nope 3                       |             | boj-1914
          --judge=boj-1914 3 --to=2            |             | contradicts --judge
          --judge=boj-1914 3 4                 |             | '4'
          --judge=boj-23250 3 0                |             | from 1 to 7
          --judge=boj-23250 3 8                |             | from 1 to 7
          --judge=luogu-p1242                  | 1¶0¶0¶0     | line 4: disk 1 is missing
          """)
  void refuses(String line, String stdin, String mention) {
    Run.of(
            new Installation(getClass().getClassLoader(), new File("none"), ""),
            line,
            lines(stdin),
            "")
        .assertFails(2, mention);
  }

  @Test
  void theThreeSolversAgreeWithEachOtherAndTheTextbook() {
    for (int disks = 0; disks <= 13; disks++) {
      String expected =
          Oracle.textbook(disks, 3, 2).stream()
              .map(move -> move.from() + " " + move.to() + "\n")
              .collect(joining("", ((1 << disks) - 1) + "\n", ""));
      for (String solver : SOLVERS) {
        assertThat(Run.of(disks + " --from=3 --to=2 --solver=" + solver).result())
            .isEqualTo(expected);
      }
    }
  }

  @Test
  void theThreeSolversAgreeFarIntoALargeTower() {
    BigInteger far = BigInteger.valueOf(3).pow(1200);
    for (String line :
        List.of(
            "moves 2001 --limit=3000 --format=triples --skip=",
            "show 2001 --format=json --after=")) {
      assertThat(
              SOLVERS.stream().map(s -> Run.of(line + far + " --solver=" + s).result()).distinct())
          .hasSize(1);
    }
  }

  @Test
  void listsMovesOnlyBelowTwoToTheTwenty() {
    assertThat(Run.of("20").result().lines().count()).isEqualTo(1 << 20);
    String below = IntStream.range(0, 20).mapToObj(i -> "" + (20 - i)).collect(joining(","));
    assertThat(Run.of("--from=21/" + below + "/ --to=3").result()).isEqualTo((1 << 20) + "\n");
  }

  @Test
  void gathersAHundredThousandDisks() {
    String rest =
        IntStream.range(1, 100_000).mapToObj(i -> "" + (100_000 - i)).collect(joining(" "));
    BigInteger count = BigInteger.TWO.pow(99_999).subtract(BigInteger.ONE);
    assertThat(Run.of("", "100000\n99999 0 1\n" + rest + "\n\n100000\n").result())
        .isEqualTo("3\n" + count.mod(BigInteger.valueOf(1_000_000)) + "\n");
  }

  /** A command line is parsed before its command is known. */
  @Test
  void commandsAgreeOnWhichFlagsTakeAValue() {
    Map<String, Boolean> isSwitch = new HashMap<>();
    for (Command command : Commands.all()) {
      for (Option option : command.options) {
        boolean here = option.valueName().isEmpty();
        assertThat(isSwitch.computeIfAbsent(option.flag(), flag -> here))
            .as(option.flag())
            .isEqualTo(here);
      }
    }
  }

  @Test
  void eachHelpNamesItsOwnOptionsAndIsShownOnAnIdleTerminal() {
    String overview = Run.of("--help").result();
    assertThat(Run.of(Run.CLASS_PATH, "", "", "0").result())
        .isEqualTo(overview)
        .contains("timus-1054");
    for (Command command : Commands.all()) {
      String help = Run.of(("help " + command.name).strip()).result();
      assertThat(overview).contains(command.summary);
      assertThat(help.lines()).allMatch(line -> line.length() <= 80, "fits a terminal");
      assertThat(Pattern.compile("(?m)^  (--\\S+) ").matcher(help).results().map(it -> it.group(1)))
          .containsExactlyElementsOf(
              Stream.concat(command.options.stream(), Option.EVERYWHERE.stream())
                  .map(Option::usage)
                  .toList());
    }
  }
}
