package hanoi.command.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StdoutTest {
  @Test
  void anOutputLongEnoughForTheDirectBufferArrivesWhole(@TempDir Path folder) throws IOException {
    byte[] bytes = new byte[10_000_000];
    new Random(1).nextBytes(bytes);
    Path file = folder.resolve("out");
    try (FileOutputStream out = new FileOutputStream(file.toFile())) {
      Stdout stdout = new Stdout(out, new Progress(System.err, false));
      stdout.write(bytes);
      stdout.flush();
    }
    assertThat(Files.readAllBytes(file)).isEqualTo(bytes);
  }
}
