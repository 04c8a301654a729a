package hanoi.test;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/**
 * A temporary folder, and the processes that are running for it. Both go at the end, or on Ctrl-C.
 */
final class Workspace implements Closeable {
  private final Path folder = Files.createTempDirectory("hanoi-test-");
  private final Thread onShutdown = new Thread(this::cleanUp);
  private ProcessFamily family = new ProcessFamily();
  private boolean isOver;

  Workspace() throws IOException {
    Runtime.getRuntime().addShutdownHook(onShutdown);
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  Path newFolder() throws IOException {
    return Files.createTempDirectory(folder, "program");
  }

  /** The processes of the next run. Once the workspace is closed, none can start. */
  synchronized ProcessFamily newFamily() {
    if (!isOver) {
      family = new ProcessFamily();
    }
    return family;
  }

  @Override
  public void close() {
    cleanUp();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException shuttingDown) {
      // the shutdown hook is already running
    }
  }

  private synchronized void cleanUp() {
    isOver = true;
    family.kill();
    FileUtils.deleteQuietly(folder.toFile());
  }
}
