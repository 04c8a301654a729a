package hanoi.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.common.primitives.Bytes;
import hanoi.fixtures.Mutations;
import hanoi.grade.output.JsonLinesWriter;
import hanoi.io.text.Json;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows are written here with single quotes. */
class GraderTest {
  private static final String GOOD = "{'id':7,'disks':1,'answer':'1 3'}";

  private final Grading grading = new Grading();
  private final Grader grader = grading.grader;
  private final ByteArrayOutputStream out = grading.out;

  private List<String> grade(String rows) throws IOException {
    return grading.grade(Grading.bytes(rows));
  }

  @Test
  void writesEveryField() throws IOException {
    assertThat(grade("{'id':[1.50,'é'],'x':{'answer':NaN},'disks':3,'answer':'1 3\\n1 3'}"))
        .containsExactly(
            "{'id':[1.50,'\\u00E9'],'verdict':'illegal','legal_moves':1,'shortest':7,'remaining':6,"
                + "'first_wasted_move':null,'error':{'move':2,'line':2,'reason':'larger-on-smaller',"
                + "'message':'disk 2 cannot go on the smaller disk 1 on peg 3','objection':null},"
                + "'notation':'pairs',"
                + "'first_peg':1,'lines':[1,2],'notes':[],'ending':null,'pattern':null,"
                + "'position':[[3,2],[],[1]],'next_move':{'disk':2,'from':1,'to':2}}");
  }

  @Test
  void takesAPuzzleInEveryForm() throws IOException {
    String rows =
        """
        \ufeff{'from':[[],[1],[]],'to':'A','pegs':null,'answer':[[2,1]]}\r

        {'from':'1///','to':2,'first_peg':0,'answer':'0 2'}
        {'disks':2,'answer':['A->B','A->C','B->C'],'other':[1e9999,'\\q',{'a':'}'}]}
        {'disks':1,'answer':[{'from':'A','to':'C'}]}
        {'disks':1,'peg_names':['p','q','z'],'peg_rules':'p-z,z-q,q-p','answer_pattern':'{to}<{from}','answer':'z<p'}
        {'disks':0,'answer':null}
        {'disks':1,'peg_names':['v1.0','v2.0','v3.0'],'answer':'v1.0 to v3.0'}
        {'disks':'1','pegs':4.0,'answer':'1 4'}""";
    assertThat(grade(rows))
        .hasSize(8)
        .allMatch(row -> row.startsWith("{'id':null,'verdict':'optimal'"));
    assertThat(grader.sawBadRow()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'id':1,oops",
        "{'id':1,'disks':1}",
        "{'id':1,'answer':''}",
        "{'id':1,'disks':1,'answer':5}",
        "{'id':1,'disks':1.5,'answer':''}",
        "{'id':1,'disks':10000001,'answer':''}",
        "{'id':1,'disks':1,'disks':2,'answer':''}",
        "{'id':1,'disks':1,'answer':''}{}",
        "{'disks':1,'to':9,'answer':'','id':1}",
        "{'id':1,'disks':1,'first_peg':2,'answer':''}",
        "{'answer':5,'id':1}"
      })
  void aBadRowKeepsItsIdAndStopsNothing(String bad) throws IOException {
    List<String> rows = grade(GOOD + "\n\n" + bad + "\n" + GOOD);
    assertThat(rows.get(1)).startsWith("{'id':1,'verdict':'error','error':{'line':3,'message':'");
    assertThat(grader.summary())
        .isEqualTo("3 rows: 2 optimal, 0 solved, 0 unfinished, 0 illegal, 0 unreadable, 1 error");
  }

  @Test
  void answersEveryLineButABlankOne() throws IOException {
    // So many that some character straddles two reads.
    String lines =
        "\u00a9\n\uff5b\uff5d\n\u0001\n\u3000\u00a0\t\n\u00a9" + GOOD + "\n\ufeff " + GOOD;
    assertThat(grade((lines + "\n").repeat(1_000))).hasSize(5_000);
    assertThat(grader.summary()).contains(" 1000 optimal", " 4000 error");
  }

  @Test
  void survivesRowsThatAreTooLongOrTooDeep() throws IOException {
    String rows =
        "{'id':5,'disks':1,'answer':'"
            + "x".repeat(Json.MAX_STRING + 1)
            + "'}\n{'x':"
            + "[".repeat(100_000)
            + "\n{'x':"
            + "[".repeat(9_999)
            + "9".repeat(9_999)
            + "]".repeat(9_999)
            + ","
            + GOOD.substring(1);
    assertThat(grade(rows))
        .satisfiesExactly(
            row -> assertThat(row).contains("'id':5", "64 MiB"),
            row -> assertThat(row).contains("not valid JSON"),
            row -> assertThat(row).contains("optimal"));
  }

  @Test
  void aRowMayBePrintedOverManyLinesAndItsDamageStopsNoOther() throws IOException {
    String printed =
        "{\r\n  'disks': 1,\r\n  'answer': [\r\n    {'from': 1, 'to': 3}\r\n  ]\r\n}\r\n";
    List<String> rows =
        grade(printed + printed.replace("1,", "oops,") + printed.substring(0, 18) + printed + GOOD);
    assertThat(rows)
        .map(row -> row.contains("optimal"))
        .containsExactly(true, false, false, true, true);
    assertThat(rows.get(2)).contains("'line':13");
  }

  @Test
  void theKeyRulesCountsOnlyIfItHoldsRules() throws IOException {
    assertThat(
            grade(
                GOOD.replace("}", ",'rules':'cyclic'}\n")
                    + GOOD.replace("}", ",'rules':'One at a time - no more.'}")))
        .satisfiesExactly(
            row -> assertThat(row).contains("forbidden-move"),
            row -> assertThat(row).contains("optimal"));
  }

  @ParameterizedTest
  @ValueSource(strings = {GOOD + "\r", "{}\n"})
  void answersARowBeforeItWaitsForTheNext(String first) throws IOException {
    InputStream row = new ByteArrayInputStream(Grading.bytes(first));
    List<String> whenWaiting = new ArrayList<>();
    grader.grade(
        new FilterInputStream(row) {
          @Override
          public int read(byte[] bytes, int offset, int length) throws IOException {
            if (row.available() == 0) {
              whenWaiting.add(out.toString(UTF_8));
            }
            return row.read(bytes, offset, length);
          }
        },
        "-",
        false,
        new JsonLinesWriter(new BufferedOutputStream(out), List.of()));
    assertThat(whenWaiting.get(0)).contains("verdict").endsWith("\n");
  }

  @Test
  void readsAnArrayOfRowsGzippedInParts() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    for (String part :
        List.of("[\n " + GOOD.replace(",", ",\n"), ",\n{'id':8}, " + GOOD + "\n]\n")) {
      try (OutputStream gzip = new GZIPOutputStream(file)) {
        gzip.write(Grading.bytes(part));
      }
    }
    assertThat(grading.grade(file.toByteArray()))
        .hasSize(3)
        .element(1)
        .asString()
        .contains("'id':8", "'line':5");
    assertThat(grader.summary()).contains("2 optimal");
  }

  @Test
  void gzipMustEndWhereAMemberDoes() throws IOException {
    ByteArrayOutputStream member = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(member)) {
      gzip.write(Grading.bytes(GOOD + "\n"));
    }
    byte[] whole = member.toByteArray();
    for (int zeros : new int[] {1, 7, 30, 100_000}) {
      assertThat(new Grading().grade(Bytes.concat(whole, whole, new byte[zeros]))).hasSize(2);
      assertThatThrownBy(() -> new Grading().grade(Bytes.concat(whole, new byte[zeros], whole)))
          .isInstanceOf(ZipException.class);
    }
    for (int cut = 0; cut < whole.length; cut++) {
      byte[] more = cut == 0 ? Grading.bytes(GOOD) : Arrays.copyOf(whole, cut);
      Grading fresh = new Grading();
      assertThatThrownBy(() -> fresh.grade(Bytes.concat(whole, more)))
          .isInstanceOfAny(ZipException.class, EOFException.class);
      assertThat(fresh.out.toString(UTF_8)).contains("optimal");
    }
  }

  @Test
  void aDamagedArrayEndsTheRunAfterItsSoundRows() {
    assertThatThrownBy(() -> grade("[" + GOOD + ",{'id':oops}," + GOOD + "]"))
        .isInstanceOf(JsonProcessingException.class);
    assertThat(grader.summary()).startsWith("1 row: 1 optimal");
  }

  @Test
  void anIdThatIsNotUtf8IsAnError() throws IOException {
    assertThat(
            grading.grade(GOOD.replace("7", "'Jos\u00e9'").replace('\'', '"').getBytes(ISO_8859_1)))
        .singleElement()
        .asString()
        .contains("'id':'Jos", "not UTF-8");
  }

  @Test
  void anyDamagedRowGetsExactlyOneObject() throws IOException {
    Random random = new Random(4);
    String row = "{\"id\":[1,\"a\"],\"from\":[[2],[1],[]],\"to\":\"C\",\"answer\":\"1 3\\n2 3\"}";
    for (int i = 0; i < Mutations.TRIES; i++) {
      String damaged =
          new String(Mutations.of(random, List.of(row)), UTF_8).replaceAll("[\r\n]", " ");
      assertThat(
              new Grading()
                  .grade(
                      Grading.bytes(GOOD + "\n{" + damaged.replaceFirst("^\\{", "") + "\n" + GOOD)))
          .as(damaged)
          .hasSize(3)
          .allMatch(line -> line.matches("\\{'id':\\p{ASCII}*}"));
    }
  }

  @Test
  void noKeptValueCostsALaterRow() throws IOException {
    String row = "{'disks':1,'answer':'1 3','score':%s}";
    String rows =
        Stream.of("[1e9999999999]", "[".repeat(300) + "]".repeat(300), "1")
            .map(row::formatted)
            .collect(joining(",", "[", "]"));
    assertThat(new Grading("", false, "score").grade(rows))
        .satisfiesExactly(
            huge -> assertThat(huge).contains("Infinity", "optimal"),
            deep -> assertThat(deep).contains("error", "nested"),
            plain -> assertThat(plain).contains("optimal"));
  }

  @Test
  void aRowWithoutTheKeyFileHasItsFilesName() throws IOException {
    assertThat(
            new Grading("", false, "file")
                .grade("{'disks':1,'answer':''}\n{'disks':1,'answer':'','file':'own'}"))
        .satisfiesExactly(
            first -> assertThat(first).contains("'file':'-'"),
            second -> assertThat(second).contains("'file':'own'"));
  }
}
