package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import hanoi.api.Solver;
import hanoi.command.fixtures.Run;
import hanoi.fixtures.Jars;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs the manual. A block under a line that is just a `file name` is saved under that name. */
@Tag("slow")
class ManualIT {
  private static final Pattern FILE = Pattern.compile("(?ms)^`([^`\n]+)`\n\n```\\w+\n(.*?)^```");
  private static final Pattern SESSION = Pattern.compile("(?ms)^```console\n(.*?)^```");

  @TempDir Path work;

  private String saveFiles(String page) throws IOException {
    String text = Files.readString(Shell.ROOT.resolve(page));
    for (MatchResult file : FILE.matcher(text).results().toList()) {
      Jars.write(work.resolve(file.group(1)), file.group(2));
    }
    return text;
  }

  private void runExamples(String text) throws Exception {

    List<String> examples =
        SESSION
            .matcher(text)
            .results()
            .flatMap(it -> Pattern.compile("(?m)^\\$ ").splitAsStream(it.group(1)).skip(1))
            .toList();
    assertThat(examples).isNotEmpty();
    for (String example : examples) {
      String[] commandAndOutput = example.split("\n", 2);
      assertThat(
              Shell.run(
                      work, "set +e; exec 2>&1; PATH=$JAVA_HOME/bin:$PATH; " + commandAndOutput[0])
                  .out())
          .as(commandAndOutput[0])
          .isEqualTo(commandAndOutput[1]);
    }
  }

  static List<String> pagesWithExamples() throws IOException {
    List<String> pages = new ArrayList<>();
    try (Stream<Path> files = Files.list(Shell.ROOT.resolve("docs"))) {
      for (Path file : files.filter(it -> it.toString().endsWith(".md")).sorted().toList()) {
        if (SESSION.matcher(Files.readString(file)).find()) {
          pages.add("docs/" + file.getFileName());
        }
      }
    }
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pagesWithExamples")
  void everyExamplePrintsWhatThePageShows(String page) throws Exception {
    Files.createSymbolicLink(work.resolve("lib"), Shell.HOME.resolve("lib"));
    runExamples(saveFiles(page));
  }

  /** The README drops a jar into plugins/, so it gets a copy of the archive. */
  @Test
  void theReadmesExamplesPrintWhatItShows() throws Exception {
    Shell.run(work, "cp -R \"$DIST\"/* . && ln -s bin/hanoi \"$ROOT/hanoi-api\" .").result();
    runExamples(saveFiles("README.md"));
  }

  /** The rows of the tables whose last column is an example: the first cell, and that example. */
  static Stream<Arguments> answersInTables() throws IOException {
    String page = Files.readString(Shell.ROOT.resolve("docs/reading.md"));
    return Pattern.compile("(?s)Example \\|\n[-|]+\n(.*?)\n\n")
        .matcher(page)
        .results()
        .flatMap(table -> table.group(1).lines())
        .map(row -> row.substring(2, row.length() - 2).replace("`", "").split(" \\| "))
        .map(cells -> Arguments.of(cells[0], cells[cells.length - 1]));
  }

  @ParameterizedTest
  @MethodSource("answersInTables")
  void eachAnswerInATableIsOptimalOrRaisesItsObjection(String title, String example)
      throws Exception {
    String answer =
        example
            .replace("The solution", "A to B<br>A to C<br>B to C")
            .replace("<br>", "\n")
            .replace("\\|", "|");
    Jars.write(work.resolve("answer.txt"), answer + "\n");
    String strict = title.equals("left-open") ? " --strict" : "";
    boolean isCode = title.matches("[a-z-]+");
    assertThat(Shell.run(work, "hanoi check 2 answer.txt --json" + strict).out())
        .contains(isCode ? "\"objection\":\"" + title + "\"" : "\"verdict\":\"optimal\"");
  }

  /** Each harness's file has a right reply, and a request that failed. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      openai    | {"id":"req_1","custom_id":"1","response":{"status_code":200,"body":{"choices":[{"message":{"role":"assistant","content":"1 3"}}]}},"error":null} | {"id":"req_2","custom_id":"2","response":null,"error":{"code":"batch_expired"}}
      anthropic | {"custom_id":"1","result":{"type":"succeeded","message":{"content":[{"type":"thinking","thinking":"1 2"},{"type":"text","text":"1 3"}]}}} | {"custom_id":"2","result":{"type":"expired"}}
      inspect   | {"id":1,"output":{"choices":[{"message":{"content":[{"type":"reasoning","reasoning":"1 2"},{"type":"text","text":"1 3"}]},"stop_reason":"stop"}]}} | {"id":2,"output":{"choices":[]}}
      samples   | {"doc_id":0,"doc":{"id":1},"resps":[["1 3"]]} | {"doc_id":1,"doc":{"id":2},"resps":[]}
      """)
  void theGuidesCommandGradesTheFileOfEachHarness(String harness, String right, String failed)
      throws Exception {
    Jars.write(work.resolve("runs/" + harness + ".jsonl"), right + "\n" + failed);
    String line =
        Files.readAllLines(Shell.ROOT.resolve("docs/evaluating.md")).stream()
            .filter(it -> it.startsWith("$ hanoi grade runs"))
            .map(it -> it.substring("$ ".length()))
            .findFirst()
            .orElseThrow();
    Run run = Shell.run(work, "hanoi generate 1 --from=1 --to=3 --count=2 >puzzles.jsonl; " + line);
    assertThat(run.err()).contains("2 rows: 1 optimal", "1 error");
  }

  @Test
  void theGuideQuotesTheExampleAsItIs() throws Exception {
    String sources = Shell.run(work, "find \"$ROOT/examples/src\" -type f -exec cat {} +").out();
    String guide = Files.readString(Shell.ROOT.resolve("docs/writing-a-solver.md"));
    assertThat(Pattern.compile("(?ms)^```java\n(.*?)^```").matcher(guide).results())
        .isNotEmpty()
        .allSatisfy(excerpt -> assertThat(sources).contains(excerpt.group(1)));
  }

  @Test
  void theExampleBuildsAgainstTheApiAloneAndPassesTheContract() throws Exception {
    Path example = Shell.HOME.resolve("examples");
    assertThat(example.resolve("pom.xml"))
        .content()
        .contains("<hanoi.version>" + Shell.VERSION + "<");
    Path classes = work.resolve("classes");
    Path tests = work.resolve("test-classes");
    Shell.run(work, "cp -R \"$DIST/examples/src/main/resources\" classes").result();
    Jars.compile(example.resolve("src/main/java"), Jars.locationOf(Solver.class), classes);
    Jars.compile(
        example.resolve("src/test"),
        classes + File.pathSeparator + System.getProperty("java.class.path"),
        tests);

    SummaryGeneratingListener results = new SummaryGeneratingListener();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL(), tests.toUri().toURL()})) {
      LauncherFactory.create()
          .execute(
              LauncherDiscoveryRequestBuilder.request()
                  .selectors(selectClass(loader.loadClass("example.GraySolverTest")))
                  .build(),
              results);
    }
    assertThat(results.getSummary().getFailures()).isEmpty();
    assertThat(results.getSummary().getTestsSucceededCount()).isPositive();
  }

  @Test
  void anAddedFormatStopsQuietlyWhenItsReaderLeaves() throws Exception {
    runExamples(saveFiles("docs/plugins.md"));
    assertThat(Shell.run(work, "hanoi --plugins=mine.jar moves 64 --format=arrows | head -1"))
        .isEqualTo(new Run(141, "1 -> 2\n", ""));
  }
}
