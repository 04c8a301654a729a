package hanoi.grade;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SummaryTest {

  /**
   * The intervals for 81 of 263 and for 0 of 20 are in Newcombe (1998), Statistics in Medicine 17.
   */
  @Test
  void sortsNumbersByValueAndGivesWilsonsIntervals() throws IOException {
    String rows =
        "{'n':10,'disks':1,'answer':'1 3'}\n".repeat(81)
            + "{'n':10.0,'disks':1,'answer':null}\n".repeat(182)
            + "{'n':10,'disks':-1,'answer':''}\n{'n':'=x'}\n"
            + "{'n':9,'disks':1,'answer':'1 1'}\n{'n':9,'disks':1,'answer':'1 2'}\n".repeat(10);
    assertThat(new Grading("", true, "n").grade(rows))
        .containsExactly(
            "n,answers,optimal,solved,unfinished,illegal,unreadable,errors,accuracy,low,high,median_legal_moves,median_first_fault",
            "9,20,0,0,10,10,0,0,0.0000,0.0000,0.1611,0.5,1",
            "10,264,81,0,182,0,0,1,0.3080,0.2553,0.3662,0,",
            "'=x,1,0,0,0,0,0,1,,,,,");
  }

  @Test
  void keptKeysFollowTheId() throws IOException {
    Grading grading = new Grading("", false, "model", "absent");
    assertThat(grading.grade("{'model':{'a':1.0},'disks':1,'answer':''}"))
        .singleElement()
        .asString()
        .startsWith("{'id':null,'model':{'a':1.0},'absent':null,'verdict':");
    assertThat(grading.grader.unseenKeys()).containsExactly("absent");
  }

  @Test
  void stringsThatAreEqualOnlyAsNumbersStayApart() throws IOException {
    String rows =
        Stream.of("'3.10'", "'3.1'", "'03.1'", "3.10")
            .map(v -> "{'v':" + v + ",'disks':1,'answer':''}\n")
            .collect(joining());
    assertThat(
            new Grading("", true, "v")
                .grade(rows).stream().skip(1).map(line -> line.replaceAll(",0,0,.*", "")))
        .containsExactly("03.1,1", "3.1,2", "3.10,1");
  }

  @Test
  void groupsByTheReportWhereTheRowHasNoSuchKey() throws IOException {
    assertThat(
            new Grading("", true, "verdict", "reason")
                .grade("{'disks':1,'answer':'1 1'}\n{'disks':1,'answer':'1 1','verdict':'mine'}"))
        .satisfiesExactly(
            header -> assertThat(header).startsWith("verdict,reason,"),
            line -> assertThat(line).startsWith("illegal,same-peg,1,"),
            line -> assertThat(line).startsWith("mine,same-peg,1,"));
  }
}
