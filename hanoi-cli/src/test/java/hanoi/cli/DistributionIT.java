package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hanoi.api.MoveSink;
import hanoi.command.fixtures.Run;
import hanoi.fixtures.Jars;
import hanoi.fixtures.PluginSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archives and their launcher, in a failing environment too. */
class DistributionIT {
  @TempDir Path work;

  private Run run(String script) throws Exception {
    return Shell.run(work, script);
  }

  private void assertPrints(String expected, String script) throws Exception {
    assertThat(run(script)).isEqualTo(new Run(0, expected, ""));
  }

  @Test
  @Tag("slow")
  void runsFromEitherArchiveThroughALinkAndWithoutTheLauncher() throws Exception {
    assertPrints(
        "hanoi " + Shell.VERSION + "\n5\n5\n",
        """
        export XDG_CACHE_HOME=$PWD/cache archive=$ROOT/hanoi-cli/target/${DIST##*/}
        mkdir 'a b' zip && tar -xzf "$archive.tar.gz" -C 'a b' && ln -s 'a b'/*/bin/hanoi link
        chmod -R a-w 'a b' && trap 'chmod -R u+w "a b"' EXIT
        ./link --version
        ./link count 3 --pegs=4
        (cd zip && "$JAVA_HOME/bin/jar" xf "$archive.zip")
        "$JAVA_HOME/bin/java" -jar zip/*/lib/hanoi-cli-*.jar count 3 --pegs=4
        """);
  }

  @Test
  void anyOneSolversJarCanBeRemoved() throws Exception {
    assertPrints(
        "3\n1 2\n1 3\n2 3\n2\n".repeat(3),
        """
        export XDG_CACHE_HOME=/dev/null/none
        for solver in classic gather bigcount; do
          cp -R "$DIST" $solver && rm $solver/lib/hanoi-$solver-*.jar
          $solver/bin/hanoi 2
          $solver/bin/hanoi solvers | grep -cE '^  (classic|gather|bigcount) '
        done
        """);
  }

  @Test
  void aShortRunLoadsNoTransformLoggerOrJsonCode() throws Exception {
    assertThat(run("JAVA_OPTS=-Xlog:class+load:file=loaded hanoi count 100 && cat loaded").result())
        .contains("hanoi.bigcount.MersenneCount")
        .doesNotContain("jtransforms", "ch.qos.logback", "jackson");
  }

  @Test
  void endsThoughAPluginLeavesAThreadRunning() throws Exception {
    Path classes = work.resolve("classes");
    Jars.write(classes.resolve("META-INF/services/hanoi.api.MoveSinkProvider"), "Lingering\n");
    Jars.write(
        classes.resolve("Lingering.java"),
        """
        import hanoi.api.*;
        public class Lingering implements MoveSinkProvider {
          public String name() { return "lingering"; }
          public MoveSink open(SinkRequest request) {
            new Thread(new java.util.concurrent.Semaphore(0)::acquireUninterruptibly).start();
            return (disk, from, to) -> {};
          }
        }
        """);
    Jars.compile(classes, Jars.locationOf(MoveSink.class), classes);
    Jars.pack(classes, work.resolve("more/lingering.jar"));
    assertPrints("", "hanoi moves 3 --plugins=more --format=lingering");
  }

  @Test
  void verboseLogsToStderrAlone() throws Exception {
    Run run = run("hanoi count 3 --verbose");
    assertThat(run.result()).isEqualTo("7\n");
    assertThat(run.err()).contains("hanoi-multipeg", "chose bigcount", " ms]");
  }

  @Test
  void aProgramThatUsesOurJarsKeepsItsOwnLogAndGetsNoneOfOurs() throws Exception {
    Jars.write(
        work.resolve("Mine.java"),
        """
        import hanoi.api.*;
        public class Mine {
          public static void main(String[] args) {
            hanoi.check.Checker.of(Puzzle.tower(1), Catalogue.of(Mine.class.getClassLoader())).check("1 3");
            org.slf4j.LoggerFactory.getLogger("mine").info("hello");
          }
        }
        """);
    assertThat(run("\"$JAVA_HOME/bin/java\" -cp \"$DIST/lib/*\" Mine.java").result())
        .hasLineCount(1)
        .contains("hello");
  }

  @Test
  void everyBundledLibraryComesWithItsLicence() {
    for (String jar : Shell.HOME.resolve("lib").toFile().list()) {
      if (!jar.startsWith("hanoi-")) {
        assertThat(Shell.HOME.resolve("share/licenses").resolve(jar.replaceFirst("-\\d.*", "")))
            .isDirectoryContaining("glob:**/LICENSE*");
      }
    }
  }

  @Test
  void aClosedPipeIsQuietAndAFullDiskIsNot() throws Exception {
    assertThat(run("hanoi moves 64 | head -1")).isEqualTo(new Run(141, "1 2\n", ""));
    assumeTrue(Files.exists(Path.of("/dev/full")));
    run("hanoi count 3 >/dev/full").assertFails(3, "cannot write");
  }

  @Test
  void aClosedStdinIsAnErrorOnlyIfItIsRead() throws Exception {
    run("hanoi count <&-").assertFails(3, "cannot read");
    run("hanoi grade <&-").assertFails(3, "cannot read");
    assertPrints("7\n", "hanoi count 3 <&-");
  }

  @Test
  void aJudgesInputMayBeAFileThatIsNamedByANumber() throws Exception {
    String files = "echo 2 >01; cp 01 1; echo '1 1 3' >out; ";
    for (String operands : List.of("01 --answer=out", "01 out", "1 out")) {
      assertThat(run(files + "hanoi check --judge=boj-1914 " + operands).out())
          .startsWith("wrong answer");
    }
    assertThat(run(files + "hanoi check --judge=boj-1914 1 <out").err()).contains("./1");
  }

  @Test
  void readsFileNamesInAnyScriptUnderTheCLocale() throws Exception {
    assertPrints("7\n", "echo 3 >'입력 1.txt'; LC_ALL=C hanoi count '입력 1.txt'; rm 입력*");
  }

  @Test
  @Tag("slow")
  void aSmallHeapStreamsRefusesAndSaysHowToRaiseIt() throws Exception {
    String small = "export JAVA_OPTS=-Xmx64m; ";
    assertThat(run(small + "hanoi moves 25 | hanoi check 25").result()).startsWith("optimal");
    assertThat(run(small + "hanoi check 3 < <(yes '1 3')").out()).startsWith("illegal: move 2");
    run(small + "hanoi check 3 < <(yes \"$(printf 'some words %.0s' {1..99})\")")
        .assertFails(2, "64 MiB");
    run(small + "hanoi check 3 </dev/zero").assertFails(2, "64 MiB");
    run(small + "hanoi count 18 --pegs=4 --solver=search").assertFails(3, "JAVA_OPTS=-Xmx1g");
    run(small + "hanoi count 1000000000").assertFails(3, "JAVA_OPTS=-Xmx");
  }

  @Test
  void theExtensionsAgreeWithEachOtherAndWithGather() throws Exception {
    assertPrints(
        "",
        """
        agree() { test "$(hanoi count --solver=search "${@:2}")" = "$(hanoi count --solver="$@" 2>/dev/null)"; }
        agree multipeg 9 --pegs=4
        agree multipeg 8 --pegs=5
        agree multipeg 7 --pegs=6
        agree gather --from=9,4,1/8,7,2/6,5,3 --to=8,3/9,6,1/7,5,4,2
        agree gather --from=6//5,4,3,2,1 --to=5,4,3,2,1//6
        """);
  }

  @Test
  void theExtensionsAnswerTheirJudgeAndSayWhatIsPresumed() throws Exception {
    assertPrints("Case 1: 1\nCase 2: 13\n", "printf '1\\n5\\n' | hanoi --judge=boj-9942");
    assertThat(run("hanoi count 20 --pegs=5").err()).contains("presumed");
    assertThat(run("hanoi generate 1 --first-peg=0 --rules=0-1,1-0,1-2,2-1 --prompt").result())
        .contains("From peg 1, a disk may go only to peg 0 or peg 2.");
    assertThat(run("echo '1 2' | hanoi check 3 --pegs=4 --json").out())
        .contains("\"shortest\":5,\"remaining\":4");
  }

  @Test
  void aProgramUnderTestGetsTheUsersOwnLocale() throws Exception {
    Jars.write(work.resolve("program.sh"), "echo ${LC_ALL-unset} >>seen");
    run(
        "unset LC_ALL; LANG=C hanoi test 1 -- sh program.sh || LC_ALL=POSIX hanoi test 1 -- sh program.sh");
    assertThat(Files.readAllLines(work.resolve("seen"))).containsOnly("unset", "POSIX");
  }

  @Test
  void aFileThatIsNamedAfterACommandNeedsItsPath() throws Exception {
    assertThat(run("echo 1 >help; hanoi help").result()).contains("Usage");
    assertPrints("1\n1 3\n", "hanoi ./help");
  }

  @Test
  void aDroppedJarChangesNoAnswer() throws Exception {
    assertThat(Shell.HOME.resolve("plugins").toFile().list()).containsExactly("README.md");
    PluginSource.named("first").pack(work, "a.jar");
    assertPrints(
        "49\n",
        "cp -R \"$DIST\" home && cp a.jar home/plugins && XDG_CACHE_HOME=/dev/null/none home/bin/hanoi count 10 --pegs=4");
  }

  @Test
  void bashCompletesCommandsOptionsAndNames() throws Exception {
    assertPrints(
        "moves\n--skip=\n\nvariants\n",
        """
      . "$DIST/share/bash-completion/completions/hanoi"
      try() { COMP_WORDS=(hanoi "$@") COMP_CWORD=$# && { _hanoi || true; } && echo "${COMPREPLY[*]}"; }
      try mo; try moves 3 --sk; try count --sk; try --solver = va
      grep -qF 'time\\-limit' "$DIST/share/man/man1/hanoi.1"
      """);
  }
}
