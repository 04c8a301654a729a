package hanoi.test;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * A process and all that it starts. A child whose parent has ended is no descendant any more, so
 * descendants are noted as they appear; and where there is a /proc, a mark in the environment finds
 * those that were too quick for that.
 */
final class ProcessFamily {
  private static final String MARK = "HANOI_TEST_RUN";

  /** Enough for a family that forks while it is being killed. */
  private static final int MAX_ROUNDS = 20;

  private final String id = UUID.randomUUID().toString();
  private final Set<ProcessHandle> members = new LinkedHashSet<>();

  synchronized Process start(ProcessBuilder builder) throws IOException {
    builder.environment().put(MARK, id);
    restoreLocale(builder.environment());
    Process process = builder.start();
    members.add(process.toHandle());
    return process;
  }

  /**
   * The launcher may set LC_ALL for Java's sake, and says what it was: "=C", or nothing if unset.
   */
  private static void restoreLocale(Map<String, String> environment) {
    String original = System.getProperty("hanoi.userLocale");
    if (original != null && original.isEmpty()) {
      environment.remove("LC_ALL");
    } else if (original != null) {
      environment.put("LC_ALL", original.substring(1));
    }
  }

  /** Notes the processes that the members have started since. */
  synchronized void look() {
    members.removeIf(member -> !member.isAlive());
    for (ProcessHandle member : List.copyOf(members)) {
      if (member.parent().filter(members::contains).isEmpty()) {
        member.descendants().forEach(members::add);
      }
    }
  }

  synchronized void kill() {

    Set<ProcessHandle> killed = new HashSet<>();
    for (int round = 0; round < MAX_ROUNDS; round++) {
      look();
      ProcessHandle.allProcesses().filter(this::isMarked).forEach(members::add);
      members.forEach(ProcessHandle::destroyForcibly);
      if (!killed.addAll(members)) {
        return;
      }
    }
  }

  private boolean isMarked(ProcessHandle process) {
    try {
      Path environment = Path.of("/proc", Long.toString(process.pid()), "environ");
      return Files.readString(environment, ISO_8859_1).contains(MARK + "=" + id);
    } catch (IOException notOursOrNoProc) {
      return false;
    }
  }
}
