package hanoi.show;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.command.fixtures.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a ¶ is a line end. */
class ShowCommandTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          show 3 --after=3 --format=json            |             | [[3],[2,1],[]]
          show --from=2/1// --format=slashes        |             | 2/1//
          show 3 --answer=- --format=slashes        | 1 3¶1 2¶1 2 | 3/2/1
          show 3 --answer=- --after=1 --format=json | 1 3¶1 2     | [[3,2],[],[1]]
          """)
  void shows(String line, String stdin, String expected) {
    assertThat(Run.of(line, stdin).result()).isEqualTo(expected + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          show 17 --format=html          |         | take a smaller puzzle
          show 3 --format=pairs          |         | picture, slashes, json, html
          show 3 --after=8               |         | the number of moves is 7
          show 3 --after=8 --format=html |         | the number of moves is 7
          show 3 --answer=- --after=2    | 1 3¶1 3 | the number of moves is 1
          show 17 --animate              |         | 100000 moves
          show 65 --to=1 --format=html   |         | 64 disks
          show 3 --animate --format=json |         | contradicts
          """)
  void refuses(String line, String stdin, String mention) {
    Run.of(line, stdin).assertFails(2, mention);
  }

  @Test
  void anAnimationGivesNoTotalForAnAnswerWithAFault() {
    assertThat(Run.of("show 2 --animate").result()).contains("Move 1 of 3: ");
    assertThat(Run.of("show 2 --animate --answer=-", "1 2¶1 2¶1 3").out()).contains("Move 1: ");
  }

  @Test
  void textFromAnAnswerCannotCloseThePlayersScript() {
    String page = Run.of("show 3 --answer=- --format=html", "1 3\n1 2 </script><!--\n1 2").result();
    assertThat(page).contains("1 2 \\u003c/script>\\u003c!--").doesNotContain("<!--");
  }
}
