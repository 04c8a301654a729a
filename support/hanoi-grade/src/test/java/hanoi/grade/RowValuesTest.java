package hanoi.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.grade.rows.RowValues;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rows are written here with single quotes. */
class RowValuesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      {'key':'1','r':{'c':[{'t':'1 3'}]}}                                       | 'level':'low','verdict':'optimal'
      {'key':1.0,'r':{'c.0':{'t':'1 3'},'c':[{'t':'1 1'}]}}                     | 'verdict':'optimal'
      {'key':1,'r':{'c':[{'t':[{'type':'thinking'},{'type':'text','text':'1 3'}]}]}} | 'verdict':'optimal'
      {'key':1,'r':{'c':[{'t':[{'type':'move','from':1,'to':3}]}]}}             | 'verdict':'optimal'
      {'key':1,'r':{'c':[{'t':null}]}}                                          | 'verdict':'unfinished'
      {'key':1,'r':null}                                                        | has nothing at 'r.c.0.t'
      {'key':2,'r':{'c':[{'t':'1 3'}]}}                                         | no row with the id '2'
      {'key':1,'disks':2,'r':{'c':[{'t':'1 3'}]}}                               | differ in the key disks
      """)
  void findsEachKeyByItsPathOrInThePuzzle(String row, String expected) throws IOException {
    Grading grading = new Grading("id=key, answer=r.c.0.t", false, "level");
    grading.layout.readPuzzles(
        new ByteArrayInputStream(Grading.bytes("{'id':1,'disks':1,'level':'low'}")));
    assertThat(grading.grade(row)).singleElement().asString().contains(expected);
  }

  @Test
  void aPuzzlesOwnAnswerIsNeverGraded() throws IOException {
    Grading grading = new Grading();
    grading.layout.readPuzzles(
        new ByteArrayInputStream(Grading.bytes("{'id':1,'disks':1,'answer':'1 3'}")));
    assertThat(grading.grade("{'id':1}")).singleElement().asString().contains("needs an answer");
  }

  @Test
  void refusesAnUnknownKeyAndARepeatedId() {
    assertThatThrownBy(() -> new RowValues("anwser=x", List.of())).hasMessageContaining("KEY=PATH");
    assertThatThrownBy(
            () ->
                new Grading()
                    .layout.readPuzzles(
                        new ByteArrayInputStream(Grading.bytes("{'id':1}\n{'id':'1'}"))))
        .hasMessageContaining("line 2: the id '1' is given twice");
  }
}
