package hanoi.show.explain;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hanoi.api.Move;
import hanoi.api.MoveSink;
import hanoi.api.Position;
import hanoi.api.Rules;
import hanoi.api.Solution;
import hanoi.command.fixtures.Run;
import hanoi.fixtures.PluginSource;
import hanoi.io.text.Json;
import hanoi.testkit.Oracle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainCommandTest {
  private static JsonNode tree(String words) throws IOException {
    return Json.MAPPER.readTree(Run.of("explain --json " + words, "").result());
  }

  private static List<String> lines(String words) {
    return Run.of("explain " + words, "")
        .result()
        .replaceFirst("(?s).*\n\n", "") // the words before the tree
        .lines()
        .map(line -> line.replaceAll("^[^d]+", "").replaceAll(" {2,}", ": "))
        .toList();
  }

  /** The moves under a node, whose parts must follow the rule of division. */
  private static List<Move> leaves(JsonNode node) {
    if (node.has("disk")) {
      return List.of(
          new Move(node.get("disk").asInt(), node.get("from").asInt(), node.get("to").asInt()));
    }
    List<Move> moves = new ArrayList<>();
    int largest = node.get("disks").asInt();
    int smallest = node.get("smallest").asInt();
    List<Move> before = List.of();
    for (JsonNode part : node.path("parts")) {
      assertThat(part.get("first").asInt()).isEqualTo(node.get("first").asInt() + moves.size());
      List<Move> own = leaves(part);
      if (smallest == largest) {
        assertThat(own).hasSize(1);
      } else if (own.stream().anyMatch(move -> move.disk() == largest)) {
        assertThat(own).noneMatch(move -> move.disk() == smallest);
        assertThat(before.isEmpty() || before.get(before.size() - 1).disk() == smallest).isTrue();
      } else if (!before.isEmpty()) {
        assertThat(before).anyMatch(move -> move.disk() == largest);
        assertThat(own.get(0).disk()).isEqualTo(smallest);
      }
      before = own;
      moves.addAll(own);
    }
    assertThat(moves.stream().mapToInt(Move::disk).min().orElse(0)).isEqualTo(smallest);
    assertThat(moves).hasSize(node.get("moves").asInt());
    assertThat(moves.stream().mapToInt(Move::disk).max().orElse(0))
        .isEqualTo(node.get("disks").asInt());
    return moves;
  }

  @Test
  void aTowerIsTheTextbookRecursion() throws IOException {
    assertThat(leaves(tree("6 --depth=6"))).isEqualTo(Oracle.textbook(6, 1, 3));
    assertThat(lines("3 --depth=1 --peg-names=x,y,z"))
        .containsExactly(
            "disks 1-3 from peg x to peg z, spare peg y: 7 moves",
            "disks 1-2 from peg x to peg y, spare peg z: moves 1-3",
            "disk 3 from peg x to peg z: move 4",
            "disks 1-2 from peg y to peg z, spare peg x: moves 5-7");
    assertThat(lines("64")).hasSize(46);
  }

  @Test
  void theLeavesAreAShortestSolutionUnderAnyRules() throws IOException {
    Random random = new Random(32);
    for (int i = 0; i < 60; i++) {
      int pegs = 3 + i % 2;
      String rules = List.of("standard", "adjacent", "cyclic").get(i % 3);
      Position here = Oracle.scattered(random, 4, pegs);
      Position goal = Oracle.scattered(random, 4, pegs);
      Rules allowed =
          List.of(Rules.standard(pegs), Rules.adjacent(pegs), Rules.cyclic(pegs)).get(i % 3);
      List<Move> moves =
          leaves(
              tree(
                  "--depth=64 --rules=%s --from=%s --to=%s"
                      .formatted(rules, here.toSlashes(), goal.toSlashes())));
      assertThat(moves).hasSize(Oracle.distances(here, allowed).get(goal));
      for (Move move : moves) {
        here = Oracle.after(here, move);
      }
      assertThat(here).isEqualTo(goal);
    }
  }

  @Test
  void aSolutionThatWandersIsReplayed() {
    Solution wandering =
        new Solution() {
          @Override
          public Position start() {
            return Position.parse("2/1/");
          }

          @Override
          public void play(MoveSink sink) {
            sink.move(2, 1, 3);
            sink.move(2, 3, 1);
            sink.move(1, 2, 3);
            sink.move(1, 3, 1);
          }
        };
    assertThat(Stretch.whole(wandering).parts())
        .extracting(part -> "disk " + part.largest() + " up to move " + part.end())
        .containsExactly("disk 2 up to move 2", "disk 1 up to move 4");
  }

  @Test
  void theTreeHasEachGatheringThatThePlanAnnounces() {
    assertThat(lines("--from=4,1/3/2 --first-peg=0"))
        .endsWith(
            "disks 1-4 from several pegs to peg 2: 10 moves",
            "disks 1-2 from several pegs to peg 1: moves 1-2",
            "disk 2 from peg 2 to peg 1: move 1",
            "disk 1 from peg 0 to peg 1: move 2",
            "disk 4 from peg 0 to peg 2: move 3",
            "disks 1-3 from peg 1 to peg 2, spare peg 0: moves 4-10");
  }

  @Test
  void oneMoveOpensOnlyTheStretchesThatHoldIt() {
    assertThat(lines("3 --move=5"))
        .hasSize(7)
        .contains("disk 1 from peg 2 to peg 1: move 5: <- this move");
    assertThat(lines("64 --move=18446744073709551615"))
        .hasSize(64)
        .endsWith("disk 1 from peg 2 to peg 3: move 18446744073709551615: <- this move");
    for (String puzzle : List.of("64", "64 --rules=adjacent", "64 --pegs=4", "20")) {
      assertThat(Run.of("explain --move=9999 " + puzzle).result().lines())
          .allMatch(line -> line.length() <= 120);
    }
  }

  @Test
  void fourPegsParkTheSmallDisks() {
    assertThat(lines("10 --pegs=4 --depth=1"))
        .containsExactly(
            "disks 1-10 from peg 1 to peg 4: 49 moves",
            "disks 1-6 from peg 1 to peg 2: moves 1-17",
            "disks 7-10 from peg 1 to peg 4, spare peg 3: moves 18-32",
            "disks 1-6 from peg 2 to peg 4: moves 33-49");
  }

  @Test
  void twoMovesOfOneDiskDoNotLookLikeOne() {
    assertThat(lines("1 --rules=adjacent"))
        .startsWith("disk 1 from peg 1 to peg 3 via peg 2: 2 moves");
    assertThat(lines("1 --rules=adjacent --pegs=4"))
        .startsWith("disk 1 from peg 1 to peg 4 in 3 steps: 3 moves");
  }

  @ParameterizedTest
  @CsvSource({
    "65 --json, 64 disks",
    "65 --move=1, 64 disks",
    "'65 --rules=1-2,2-3,3-1,2-1', above 64",
    "3 --move=8, the number of moves is 7",
    "3 --move=0, no move 0",
    "3 --move=1 --depth=1, contradicts"
  })
  void refuses(String words, String mention) {
    Run.of("explain " + words, "").assertFails(2, mention);
  }

  /**
   * A disk's cost is the distance of it and the smaller ones, less theirs alone to their next goal.
   */
  @Test
  void thePlanAgreesWithASearchUnderAnyRules() throws IOException {
    Random random = new Random(38);
    for (int i = 0; i < 60; i++) {
      Position start = Oracle.scattered(random, 5, 3);
      Rules rules = List.of(Rules.standard(3), Rules.adjacent(3), Rules.cyclic(3)).get(i % 3);
      JsonNode plan =
          tree("--to=2 --from="
                  + start.toSlashes()
                  + " --rules="
                  + List.of("standard", "adjacent", "cyclic").get(i % 3))
              .path("plan");
      assertThat(plan).hasSize(start.isTower() ? 0 : 5);
      int total = 0;
      for (int disks = 1; disks <= plan.size(); disks++) {
        JsonNode step = plan.get(5 - disks);
        Position.Builder smaller = Position.builder(disks, 3);
        for (int disk = disks; disk > 0; disk--) {
          smaller.put(disk, start.pegOf(disk));
        }
        total += step.get("moves").asInt();
        assertThat(step.get("on").asInt()).isEqualTo(start.pegOf(disks));
        assertThat(Oracle.distances(smaller.build(), rules))
            .containsEntry(Position.tower(disks, step.get("to").asInt(), 3), total);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    --from=5,2/4,1/3 --to=any      | after disks 1-2 go to peg 3, it moves; disks 1-3 follow in 7 moves
    --from=5,2/4,1/3 --to=any      | peg 1, where the largest disk already is
    --from=3//2,1 --to=2,1//3      | Disk 3, the largest that differs, goes from peg 1 to peg 3. It moves twice, via peg 2.
    --from=3/2,1/ --to=/2,1/3      | It moves once.
    10                             | M(10) = 2·511 + 1 = 1023.
    3 --peg-names=x,y,z --to=y     | 1. Move disks 1-2 from peg x to peg z. The target and the spare swap roles: peg y is
    100                            | M(100) = 1267650600228229401496703205375.
    64                             | no longer fits a signed 64-bit integer
    3 --rules=adjacent             | M(3) = 3·8 + 2 = 26.
    3 --rules=adjacent --from=2    | H(3) = 8 + 4 + 1 = 13.
    4 --rules=cyclic --to=2        | Q(4) = 2·21 + 1 = 43.
    4 --rules=cyclic               | R(4) = 2·21 + 15 + 2 = 59.
    10 --pegs=4                    | k = 6, and M(10, 4) = 2·17 + 15 = 49.
    100 --pegs=5                   | there is no proof
    """)
  void theTextGivesTheReason(String puzzle, String reason) {
    assertThat(Run.of("explain " + puzzle).result().replace('*', '·')).contains(reason);
  }

  @Test
  void aSolutionThatDoesNotFollowTheRecursionGetsNoLesson(@TempDir Path work) throws IOException {
    Path jar =
        PluginSource.named("detour")
            .play("sink.move(1, 1, 2); sink.move(1, 2, 3)")
            .pack(work, "a.jar");
    assertThat(Run.of("explain 1 --solver=detour --plugins=" + jar).result()).startsWith("disk 1");
    assertThat(Run.of("explain 3 --pegs=4 --rules=cyclic").result()).startsWith("disks 1-3");
  }

  @Test
  void aLongPlanShowsItsEnds() {
    // Disk 100 stays. Disk 99 joins it, so the others must first go to the third peg, and so on.
    Position start = Position.tower(99, 1, 3);
    String text =
        Run.of("explain --to=2 --from=" + start.toSlashes().replace("//", "/100/")).result();
    assertThat(text.lines().map(line -> line.strip().replaceAll(" +", " ")))
        .hasSizeLessThan(30)
        .contains(
            "100 2 2 0 it stays",
            "98 1 3 2^97 after disks 1-97 go to peg 2, it moves; disks 1-97 follow",
            "1 1 2 2^0 it moves",
            "The rows of all 100 disks add up to 633825300114114700748351602687 moves.");
  }
}
