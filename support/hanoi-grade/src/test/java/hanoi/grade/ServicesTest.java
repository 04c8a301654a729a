package hanoi.grade;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.grade.output.JsonLinesWriter;
import hanoi.io.text.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rows as the services write them, here with single quotes. The right answer is "1 3". */
class ServicesTest {
  private static final String RIGHT_SAMPLE =
      "{'id':1,'epoch':1,'output':{'model':'m-2025','choices':[{'message':{'content':'1 3'}}]}}";
  private static final String LOG =
      "{'version':2,'eval':{'model':'x/m'},'samples':["
          + RIGHT_SAMPLE
          + ",{'id':1,'epoch':2,'output':{'model':'','choices':[]},'limit':{'type':'token'},"
          + "'model_usage':{'x/m':{'output_tokens':9},'judge':{'output_tokens':5}}}],"
          + "'reductions':[{'samples':[{'sample_id':1}]}]}";

  private static Grading grading(String map, boolean isGrouped, String... keys) throws IOException {
    Grading grading = new Grading(map, isGrouped, keys);
    grading.layout.readPuzzles(new ByteArrayInputStream(Grading.bytes("{'id':1,'disks':1}")));
    return grading;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      'm','tokens':8,'verdict':'optimal'     | {'id':'req','custom_id':'1','response':{'status_code':200,'body':{'model':'m','usage':{'completion_tokens':8},'choices':[{'message':{'content':'1 3'},'finish_reason':'stop'}]}},'error':null}
      'verdict':'unreadable'                 | {'custom_id':'1','response':{'body':{'choices':[{'message':{'content':null,'refusal':'No.'}}]}}}
      'ending':'cut-off'                     | {'custom_id':'1','response':{'body':{'choices':[{'message':{'content':'1 3'},'finish_reason':'content_filter'}]}}}
      OpenAI says: batch_expired: Late       | {'custom_id':'1','response':null,'error':{'code':'batch_expired','message':'Late'}}
      OpenAI says: invalid_request_error: No | {'custom_id':'1','response':{'status_code':400,'body':{'error':{'type':'invalid_request_error','code':null,'message':'No'}}},'error':null}
      'm','tokens':8,'verdict':'optimal'     | {'custom_id':'1','response':{'body':{'model':'m','status':'completed','error':null,'usage':{'output_tokens':8},'output':[{'type':'reasoning'},{'type':'message','content':[{'type':'output_text','text':'1 3'}]}]}}}
      'ending':'cut-off'                     | {'custom_id':'1','response':{'body':{'status':'incomplete','incomplete_details':{'reason':'max_output_tokens'},'output':[{'type':'reasoning'}]}}}
      OpenAI says: server_error              | {'custom_id':'1','response':{'body':{'status':'failed','error':{'code':'server_error'},'output':[]}}}
      'm','tokens':8,'verdict':'optimal'     | {'custom_id':'1','result':{'type':'succeeded','message':{'model':'m','usage':{'output_tokens':8},'content':[{'type':'text','text':'1 '},{'type':'text','text':'3'}]}}}
      'verdict':'unfinished'                 | {'custom_id':'1','result':{'type':'succeeded','message':{'stop_reason':'refusal','content':[]}}}
      Anthropic says: overloaded_error: Busy | {'custom_id':'1','result':{'type':'errored','error':{'type':'error','error':{'type':'overloaded_error','message':'Busy'}}}}
      Anthropic says: expired                | {'custom_id':'1','result':{'type':'expired'}}
      'm','tokens':8,'verdict':'optimal'     | {'key':'1','response':{'modelVersion':'m','usageMetadata':{'candidatesTokenCount':3,'thoughtsTokenCount':5},'candidates':[{'content':{'parts':[{'text':'1 3'}]}}]}}
      'm','tokens':5,'verdict':'unfinished'  | {'key':'1','response':{'model_version':'m','usage_metadata':{'thoughts_token_count':5},'candidates':[{'finish_reason':'MAX_TOKENS'}]}}
      Gemini says: 8: Quota                  | {'key':'1','error':{'code':8,'message':'Quota'}}
      Gemini says: Bad Request               | {'key':'1','status':'Bad Request','request':{},'response':{}}
      SAFETY                                 | {'key':'1','status':'','response':{'promptFeedback':{'blockReason':'SAFETY'}}}
      'verdict':'optimal'                    | {'doc_id':0,'doc':{'id':1},'resps':[['1 3']],'filtered_resps':['x']}
      has no id                              | {'doc_id':1,'doc':{},'resps':[['1 3']]}
      holds no reply                         | {'doc':{'id':1},'resps':[]}
      'tokens':8,'verdict':'optimal'         | {'id':1,'output':{'usage':{'input_tokens':2,'output_tokens':8,'reasoning_tokens':5,'total_tokens':10},'choices':[{'message':{'content':'1 3'}}]}}
      'tokens':8,'verdict':'optimal'         | {'id':1,'output':{'usage':{'input_tokens':2,'output_tokens':3,'reasoning_tokens':5,'total_tokens':10},'choices':[{'message':{'content':'1 3'}}]}}
      'verdict':'unfinished'                 | {'id':1,'output':{'choices':[{'message':{'content':'1 3'}}]},'limit':{'type':'message'}}
      inspect_ai says: Timeout               | {'id':1,'epoch':1,'output':{'choices':[]},'error':{'message':'Timeout','traceback':'x'}}
      inspect_ai says: No key                | {'status':'error','eval':{'model':'m'},'error':{'message':'No key'},'samples':[]}
      'tokens':null,'verdict':'optimal'      | {'id':1,'custom_id':'2','result':{'type':'expired'},'answer':'1 3'}
      """)
  void readsARowWithoutAMap(String expected, String row) throws IOException {
    assertThat(grading("", false, "model", "tokens").grade(row))
        .singleElement()
        .asString()
        .contains(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      cut-off  | answer=c.1.m.text   | {'id':1,'c':[{'finish_reason':'stop'},{'finish_reason':'length','m':{'text':'1 3'}}]}
      complete | answer=c.0.m.text   | {'id':1,'c':[{'finish_reason':'stop','m':{'text':'1 3'}},{'finish_reason':'length'}]}
      cut-off  | answer=message.text | {'id':1,'message':{'text':'1 3'},'done_reason':'length'}
      cut-off  | answer=r.text       | {'id':1,'r':{'text':'1 3','finish_reason':null,'stop_reason':{'reason':'length'}}}
      complete | answer=text         | {'id':1,'text':'1 3','key':'k','status':'ok'}
      complete | answer=text,finish_reason=why | {'id':1,'text':'1 3','stop_reason':'length','why':'stop'}
      cut-off  | answer=output.choices.0.message.content,finish_reason=output.choices.0.stop_reason | {'id':1,'output':{'choices':[]},'limit':{'type':'token'}}
      """)
  void aMappedAnswerBringsItsFinishReason(String ending, String map, String row)
      throws IOException {
    assertThat(grading(map, false).grade(row))
        .singleElement()
        .asString()
        .contains("'ending':'" + ending);
  }

  @Test
  void eachOfSeveralRepliesGetsAReportAndAShareOfTheTokens() throws IOException {
    String rows =
        "{'custom_id':'1','response':{'body':{'usage':{'completion_tokens':8},'choices':["
            + "{'message':{'content':'1 3'}},{'message':{'content':'1 3'},'finish_reason':'length'}]}}}"
            + "\n{'doc':{'id':1},'resps':[['1 1','1 3']]}";
    assertThat(grading("", false, "tokens").grade(rows))
        .map(report -> report.replaceAll(".*'tokens':(\\w+),'verdict':'(\\w+).*", "$1 $2"))
        .containsExactly("4 optimal", "4 unreadable", "null illegal", "null optimal");
  }

  @Test
  void theSamplesOfALogShareItsModel() throws IOException {
    String printed = Json.MAPPER.readTree(Grading.bytes(LOG)).toPrettyString();
    assertThat(grading("", true, "model").grade(LOG + "\n" + printed + "\n" + LOG))
        .satisfiesExactly(
            header -> assertThat(header).endsWith(",median_first_fault,median_tokens"),
            line -> assertThat(line).startsWith("x/m,6,3,0,3,0,0,0,0.5000,").endsWith(",9"));
  }

  @Test
  void aLogThatBreaksOffKeepsItsSamplesAndEndsInAnError() throws IOException {
    for (int end = LOG.indexOf(RIGHT_SAMPLE) + RIGHT_SAMPLE.length(); end < LOG.length(); end++) {
      List<String> reports = grading("", false).grade(LOG.substring(0, end) + "\n" + RIGHT_SAMPLE);
      assertThat(reports.get(0)).contains("optimal");
      assertThat(reports.get(reports.size() - 2)).contains("not valid JSON");
      assertThat(reports.get(reports.size() - 1)).contains("optimal");
    }
  }

  @Test
  void theFolderOfASamplesFileNamesTheModel() throws IOException {
    Grading grading = grading("", false, "model");
    grading.grader.grade(
        new ByteArrayInputStream(Grading.bytes("{'doc':{'id':1},'resps':[['1 3']]}")),
        "out/org__m/samples_hanoi_2026-01-02T03-04-05.678.jsonl",
        false,
        new JsonLinesWriter(grading.out, List.of("model")));
    assertThat(grading.grade("")).singleElement().asString().contains("'model':'org__m'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      cylic                  | error
      Cycle                  | error
      adjacent only          | error
      standart               | error
      1-2,2-3,3-9            | error
      Standard rules.        | optimal
      classic                | optimal
      The pegs are adjacent. | optimal
      """)
  void aNearMissOfARulesNameIsAnError(String rules, String verdict) throws IOException {
    assertThat(new Grading().grade("{'disks':1,'answer':'1 3','rules':'" + rules + "'}"))
        .singleElement()
        .asString()
        .contains("'verdict':'" + verdict);
  }
}
