package hanoi.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each service returns. Rows are written here with single quotes. */
class AnswerJsonTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      optimal    | {'type':'reasoning','summary':[{'type':'summary_text','text':'1 2'}]},{'type':'message','role':'assistant','content':[{'type':'output_text','text':'1 3','annotations':[]}]}
      optimal    | {'type':'web_search_call','status':'completed'},{'type':'output_text','text':'1 3'}
      optimal    | {'text':'1 2','thought':true},{'text':'1 '},{'text':'3','thought':null,'thoughtSignature':'x'}
      optimal    | {'type':'reasoning','reasoning':'1 2'},{'type':'text','text':'1 3'},{'type':'image','image':'1 2'}
      optimal    | {'type':'redacted_thinking','data':'x'},{'type':'text','text':'1 3'},{'type':'new_kind'}
      optimal    | {'type':'tool_use','name':'move','input':{'from':'A','to':'C'}}
      unfinished | {'type':'reasoning','content':[{'type':'reasoning_text','text':'[[1,3]]'}]}
      unfinished | {'text':'[[1,3]]','thought':true}
      unfinished | {'executableCode':{'code':'print([[1,3]])'}}
      optimal    | {'type':'message','phase':'commentary','content':'1 2'},{'type':'message','phase':'final_answer','content':'1 3'}
      optimal    | {'type':'user_input','content':'1 2'},{'type':'thought','signature':'x'},{'type':'model_output','content':[{'type':'text','text':'1 3'}]}
      optimal    | {'type':'compaction','content':'1 2'},{'type':'text','text':'1 3'}
      unfinished | {'type':'message','phase':'commentary','content':[{'type':'output_text','text':'1 3'}]}
      unreadable | {'type':'refusal','refusal':'I cannot.'}
      error      | {'type':'video','url':'1 3'}
      error      | {'role':'user','content':'1 3'}
      error      | {'type':'thinking'},{'type':'new_kind','text':'1 3'}
      """)
  void aListIsItsVisibleTextOrItsMoves(String verdict, String items) throws IOException {
    assertThat(new Grading().grade("{'disks':1,'answer':[" + items + "]}"))
        .singleElement()
        .asString()
        .contains("'verdict':'" + verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      optimal    | complete | stop       | '1 3'
      unreadable | cut-off  | length     | '1 3'
      unreadable | cut-off  | length     | '1 3\\n<think>Is it?</think>Let me'
      optimal    | cut-off  | MAX_TOKENS | '<think>Easy.</think>1 3'
      optimal    | cut-off  | max_tokens | 'So <answer>1 3</answer>, as'
      unreadable | cut-off  | max_tokens | 'So <answer>1 3'
      optimal    | cut-off  | max_tokens | [{'type':'thinking'},{'type':'text','text':'1 3'}]
      unfinished | cut-off  | length     | '1 2'
      unfinished | cut-off  | length     | null
      """)
  void aReplyThatEndedForLengthPassesOnlyIfItLeftItsReasoning(
      String verdict, String ending, String reason, String answer) throws IOException {
    assertThat(
            new Grading()
                .grade("{'disks':1,'finish_reason':'" + reason + "','answer':" + answer + "}"))
        .singleElement()
        .asString()
        .contains("'verdict':'" + verdict, "'ending':'" + ending);
  }

  @ParameterizedTest
  @CsvSource({
    "c.content.parts, unfinished",
    "c.content.parts.0.text, unfinished",
    "c.contents.parts, error"
  })
  void aCandidateWithoutPartsIsAnEmptyAnswer(String path, String verdict) throws IOException {
    assertThat(
            new Grading("answer=" + path, false)
                .grade("{'disks':1,'c':{'finishReason':'MAX_TOKENS'}}"))
        .singleElement()
        .asString()
        .contains("'verdict':'" + verdict);
  }
}
