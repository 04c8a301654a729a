package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.api.Solver;
import hanoi.command.fixtures.Run;
import hanoi.fixtures.Jars;
import hanoi.fixtures.PluginSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the command makes of a plug-in. How jars are loaded is tested with the API. */
class PluginsTest {
  @TempDir Path work;

  private Run run(String line) {
    return Run.of(
        new Installation(getClass().getClassLoader(), work.resolve("plugins").toFile(), ""),
        line,
        "",
        "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      throw new IllegalArgumentException("why") | count 1
      throw new IllegalArgumentException("why") | moves 1 --skip=1
      play(sink)                                | moves 1
      sink.move(1, 2, 3)                        | moves 1
      sink.move(1, 1, 2)                        | moves 1
      sink.move(1, 2, 3)                        | --judge=programmers-12946 1
      sink.move(1, 2, 3)                        | show 1 --after=1
      sink.move(1, 2, 3)                        | show 1 --animate
      sink.move(1, 2, 3)                        | show 1 --format=html
      """)
  void aPluginThatFailsWhileSolvingIsNamed(String play, String line) throws IOException {
    PluginSource.named("faulty").play(play).pack(work, "plugins/bad.jar");
    run(line + " --solver=faulty").assertFails(3, "faulty", "bad.jar");
  }

  @Test
  void aWarningAboutACountNamesTheJarAndItsTextStaysText() throws IOException {
    Path jar = PluginSource.named("visitor").pack(work, "visitor.jar");
    assertThat(run("count 1 --solver=visitor --plugins=" + jar).err())
        .contains("visitor (visitor.jar)", "unknown");
    assertThat(run("solvers --plugins=" + jar).result())
        .contains("visitor.jar")
        .doesNotContain("\033");
  }

  @Test
  void anAnswerThatBeatsAProvenCountIsThePluginsFault() throws IOException {
    PluginSource.named("detour")
        .play("sink.move(1, 1, 2); sink.move(1, 2, 3)")
        .solutionMembers("public Optimality optimality() { return Optimality.PROVEN; }")
        .pack(work, "plugins/bad.jar");
    Path answer = Files.writeString(work.resolve("answer.txt"), "1 3\n");
    run("check 1 --solver=detour " + answer).assertFails(3, "bad.jar", "an answer takes only 1");
  }

  @Test
  void aNullRefusalIsThePluginsFault() throws IOException {
    PluginSource.named("faulty").refusal("return null").pack(work, "plugins/bad.jar");
    run("count 1 --solver=faulty").assertFails(3, "the plug-in faulty", "bad.jar", "returned null");
  }

  @Test
  void aFolderWithoutAJarDrawsAWarning() throws IOException {
    Run run = run("count 1 --plugins=" + PluginSource.named("loose").compile(work));
    assertThat(run.result()).isEqualTo("1\n");
    assertThat(run.err()).contains("has no jar");
  }

  @Test
  void aRowThatMakesAPluginThrowStopsNoOther() throws IOException {
    Path classes = PluginSource.named("faulty").compile(work);
    Path source = classes.resolve("p/P.java");
    Files.writeString(
        source,
        Files.readString(source)
            .replace(
                "return new Solution",
                "if (p.pegs() == 4) throw new Error(\"why\"); return new Solution"));
    Jars.compile(classes, Jars.locationOf(Solver.class), classes);
    Jars.pack(classes, work.resolve("bad.jar"));
    Run run =
        Run.of(
            "grade --solver=faulty --plugins=" + work.resolve("bad.jar"),
            "{\"id\":1,\"disks\":1,\"pegs\":4,\"answer\":\"\"}\n{\"id\":2,\"disks\":1,\"answer\":\"1 3\"}");
    assertThat(run.out().lines())
        .satisfiesExactly(
            row -> assertThat(row).contains("\"id\":1", "bad.jar"),
            row -> assertThat(row).contains("optimal"));
  }
}
