package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.command.fixtures.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive's jars as modules. */
@Tag("slow")
class ModulePathIT {
  @TempDir Path work;

  @Test
  void workAsOnTheClassPathWithNoWarning() throws Exception {
    String script =
        """
        hanoi --version
        hanoi solvers
        hanoi count 40000 | cksum
        hanoi count 9 --pegs=4
        hanoi --judge=hdu-2064 3
        hanoi help moves
        hanoi generate 2
        echo '{"disks":2,"answer":"1 2"}' | hanoi grade 2>&1
        hanoi show 2 --format=html | cksum
        hanoi count 3 --verbose 2>&1 | grep -c chose
        """;
    String asModules =
        "hanoi() { \"$JAVA_HOME/bin/java\" -p \"$DIST/lib\" -m hanoi.cli/hanoi.cli.Main \"$@\"; }\n";
    assertThat(Shell.run(work, asModules + script))
        .isEqualTo(new Run(0, Shell.run(work, script).result(), ""));
  }
}
