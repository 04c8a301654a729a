package hanoi.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import hanoi.command.fixtures.Run;
import hanoi.fixtures.Jars;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever a student hands in gets a row, and a source that is named keeps its helpers. */
class SubmissionsTest {
  @TempDir Path work;

  private String rows(String sizes, Path operand) {
    Run run = Run.of("test " + sizes + " --csv " + operand);
    assumeFalse(run.err().contains("which was not found"), run.err());
    return run.out().replace(work + "/", "");
  }

  private void zip(String archive, Charset names, String entry, String text) throws IOException {
    Files.createDirectories(work.resolve(archive).getParent());
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(work.resolve(archive)), names)) {
      zip.putNextEntry(new ZipEntry(entry));
      zip.write(text.getBytes(UTF_8));
    }
  }

  @Test
  void whatIsNoProgramIsNamed() throws IOException {
    Files.createDirectory(work.resolve("empty"));
    Jars.write(work.resolve("kim.ipynb"), "{}");
    Jars.write(work.resolve("lee/essay.pdf"), "");
    assertThat(rows("1", work).lines().skip(1))
        .satisfiesExactly(
            row -> assertThat(row).isEqualTo("empty,no program,,,the folder is empty,0"),
            row -> assertThat(row).contains("kim.ipynb,no program,", "export the notebook"),
            row -> assertThat(row).contains("lee,no program,", "found only essay.pdf"));
  }

  @Test
  void aZipFileIsUnpackedWithinItsLimits() throws IOException {
    zip("a.zip", UTF_8, "homework/hanoi.py", "print(1, 3)");
    zip("b/upload.ZIP", Charset.forName("IBM437"), "Übung\\hanoi.py", "print(1, 3)");
    zip("c.zip", UTF_8, "../escaped.py", "print(1, 3)");
    zip("d.zip", UTF_8, "a.py", " ".repeat(65 << 20));
    Jars.write(work.resolve("e.zip"), "not a zip file");
    assertThat(rows("1", work).lines().skip(1))
        .satisfiesExactly(
            row -> assertThat(row).contains("a.zip,accepted,", "homework/hanoi.py ran"),
            row -> assertThat(row).contains("b,accepted,"),
            row -> assertThat(row).contains("c.zip,no program,", "outside its folder"),
            row -> assertThat(row).contains("d.zip,no program,", "over 64 MiB"),
            row -> assertThat(row).contains("e.zip,no program,", "cannot be opened"));
  }

  @Test
  void anExerciseGoesOnAfterAFailureButNotAfterTheTimeRanOut() throws IOException {
    String right = "print({'1': '1 3', '2': '1 2\\n1 3\\n2 3'}[n])";
    Jars.write(work.resolve("a.py"), "n = input(); assert n != '1'\n" + right);
    Jars.write(work.resolve("b.py"), "n = input()\nwhile n == '1': pass\n" + right);
    assertThat(rows("1..2 --time-limit=2", work).lines().skip(1))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("a.py,crashed,1,").endsWith(",1"),
            row -> assertThat(row).startsWith("b.py,too slow,1,").endsWith(",0"));
  }

  /** A broken source of the same language lies beside each, and must be left alone. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          v2.py   | from towers import go; go()    | towers.py     | def go(): print(1, 3)
          v2.py   | import lib.towers              | lib/towers.py | print(1, 3)
          v2.js   | require("./lib/towers")        | lib/towers.js | console.log(1, 3)
          V2.java | class V2 { public static void main(String[] a) { Towers.go(); } } | Towers.java | class Towers { static void go() { System.out.println("1 3"); } }
          v2.c    | #include "go.h"¶int main() { go(); } | towers.c | #include "go.h"¶void go(void) { puts("1 3"); }
          """)
  void aNamedSourceKeepsWhatItImports(
      String name, String source, String helper, String helperSource) throws IOException {
    Jars.write(work.resolve("go.h"), "void go(void);");
    Jars.write(work.resolve(name.replace('2', '1')), "( broken");
    Jars.write(work.resolve(helper), helperSource.replace('¶', '\n'));
    assertThat(rows("1", Jars.write(work.resolve(name), source.replace('¶', '\n'))))
        .contains(",accepted,");
  }
}
