package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hanoi.command.fixtures.Run;
import hanoi.fixtures.Jars;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The two launchers, on systems and with Javas that are not as they should be. */
@Tag("slow")
class LauncherIT {
  /** Puts BusyBox's tools first on the PATH, and an ln that copies, as Git Bash's does. */
  private static final String SPARSE_SYSTEM =
      """
      mkdir tools && export PATH=$PWD/tools:$PATH
      for tool in find sed ls realpath grep mkdir mv rm; do ln -s "$(command -v busybox)" tools/$tool; done
      printf '#!/bin/sh\\nshift; cp -R "$@"' >tools/ln && chmod +x tools/ln
      """;

  @TempDir Path work;

  private Run run(String script) throws Exception {
    return Shell.run(work, script);
  }

  private void assertPrints(String expected, String script) throws Exception {
    assertThat(run(script)).isEqualTo(new Run(0, expected, ""));
  }

  private String system(boolean isSparse) throws Exception {
    assumeTrue(!isSparse || run("command -v busybox").status() == 0, "BusyBox is not installed");
    return isSparse ? SPARSE_SYSTEM : "";
  }

  @Test
  void aJavaThatIsMissingOrCannotStartIsStatusThree() throws Exception {
    run("JAVA_HOME=/none hanoi 3").assertFails(3, "/none", "Java 17");
    run("unset JAVA_HOME; PATH=/none \"$DIST/bin/hanoi\" 3").assertFails(3, "Java was not found");
    run("JAVA_OPTS=-Xmx4gb hanoi 3").assertFails(3, "-Xmx4gb");
    run("JAVA_TOOL_OPTIONS=-XX:Nonsense hanoi 3").assertFails(3, "Nonsense");
    run("hanoi 3 >/dev/null; ulimit -v 300000; hanoi 3").assertFails(3, "memory");
    Jars.write(
        work.resolve("old/bin/java"), "#!/bin/sh\necho 'openjdk version \"11.0.2\"' >&2; exit 1\n");
    run("chmod +x old/bin/java; JAVA_HOME=$PWD/old hanoi 3").assertFails(3, "11.0.2", "Java 17");
  }

  @Test
  void theCacheChangesNothingButSpeed() throws Exception {
    assertPrints(
        "7\n".repeat(7),
        """
        export XDG_CACHE_HOME=$PWD/cache
        for i in 1 2 3 4; do hanoi count 3 & done | cat
        archive=$(find cache -name '*.jsa') && test -s "$archive" && chmod u+w "$archive"
        sleep 1.1 && dd if=/dev/urandom of="$archive" bs=4096 seek=2 count=999 conv=notrunc 2>/dev/null
        hanoi count 3
        find cache -type f | while read -r file; do rm -f "$file" && echo damaged >"$file"; done
        hanoi count 3
        XDG_CACHE_HOME=/dev/null/none hanoi count 3
        """);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theCacheIsFilledOncePrunedAndSharedWithAShim(boolean isSparse) throws Exception {
    assertPrints(
        "7\n7\n7\n5\n7\n",
        system(isSparse)
            + """
            export HOME=$PWD XDG_CACHE_HOME=relative
            mkdir -p .cache/hanoi shim/bin && touch -t 200001010000 .cache/hanoi/{1..9}.jsa
            hanoi count 3
            before=$(ls -li .cache/hanoi)
            hanoi count 3
            printf '#!/bin/sh\\nexec "%s/bin/java" "$@"' "$JAVA_HOME" >shim/bin/java && chmod +x shim/bin/java
            JAVA_HOME=$PWD/shim hanoi count 3
            test "$before" = "$(ls -li .cache/hanoi)" && test ! -e relative
            ls .cache/hanoi/*.jsa | grep -c ''
            unset HOME; hanoi count 3
            """);
  }

  /** A stand-in for Maven counts the builds, and lays down the real result. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aCheckoutRebuildsOnceAfterAnyChangeToASource(boolean isSparse) throws Exception {
    assertPrints(
        "1\n1\n2\n3\n4\n",
        system(isSparse)
            + """
            export XDG_CACHE_HOME=/dev/null/none PATH=$PWD/fake:$PATH
            mkdir -p fake hanoi-cli/src/{main,dist} {extensions,support}/one/src/main
            touch pom.xml {hanoi-cli,extensions/one,support/one}/pom.xml hanoi-cli/src/main/{A,B}.java
            cp "$ROOT/hanoi" . && cp "$DIST/bin/hanoi" hanoi-cli/src/dist/
            printf '#!/bin/sh\\necho noise; echo >>builds; cp -R "$DIST/.." hanoi-cli/target/unpacked' >fake/mvn
            chmod +x fake/mvn
            builds() { test "$(./hanoi count 3 2>/dev/null)" = 7; grep -c '' builds; sleep 1; }
            sleep 0.1; for i in 1 2 3; do ./hanoi count 3 >/dev/null 2>&1 & done; wait
            builds
            builds
            echo edit >hanoi-cli/src/main/A.java; builds
            rm hanoi-cli/src/main/B.java; builds
            mkdir hanoi-cli/target/build.lock && sh -c 'echo $$' >hanoi-cli/target/build.lock/owner
            touch support/one/pom.xml; builds
            """);
  }
}
