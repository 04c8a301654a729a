package hanoi.test.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A process and all that it starts. The system forgets a child's origin when its parent ends, so
 * children are noted as they appear. On Linux, a variable that all members inherit also finds those
 * whose parent ended before they were noted.
 */
final class ProcessFamily {
  private static final String MARK = "HANOI_TEST_RUN";

  /** Killing is repeated up to this often, since a member may fork while the others are killed. */
  private static final int MAX_ROUNDS = 20;

  /** A process's own and shared memory. The code of its libraries is not counted. */
  private static final Pattern RESIDENT_KIB = Pattern.compile("\nRss(?:Anon|Shmem):\\s+(\\d+)");

  private final String id = UUID.randomUUID().toString();
  private final Set<ProcessHandle> members = new LinkedHashSet<>();

  private final boolean endsWithFirstProcess;

  /**
   * @param endsWithFirstProcess whether the kernel kills the others with the first process, as it
   *     does in bubblewrap. That spares a search of all processes, which takes milliseconds.
   */
  ProcessFamily(boolean endsWithFirstProcess) {
    this.endsWithFirstProcess = endsWithFirstProcess;
  }

  synchronized Process start(ProcessBuilder builder) throws IOException {
    builder.environment().put(MARK, id);

    Process process = builder.start();
    members.add(process.toHandle());
    return process;
  }

  /** Notes the processes that the members have started since. */
  synchronized void findNewMembers() {
    members.removeIf(member -> !member.isAlive());
    for (ProcessHandle member : List.copyOf(members)) {
      if (member.parent().filter(members::contains).isEmpty()) {
        member.descendants().forEach(members::add);
      }
    }
  }

  /** Whether this system tells how much memory a process uses. Only Linux does. */
  static boolean canMeasureMemory() {
    return Files.exists(Path.of("/proc/self/status"));
  }

  /** The memory that the members now use together; 0 where that cannot be measured. */
  synchronized long residentBytes() {
    return members.stream().mapToLong(ProcessFamily::residentBytesOf).sum();
  }

  private static long residentBytesOf(ProcessHandle process) {
    try {
      Path status = Path.of("/proc", Long.toString(process.pid()), "status");
      Matcher kib = RESIDENT_KIB.matcher(Files.readString(status, ISO_8859_1));
      return kib.results().mapToLong(found -> Long.parseLong(found.group(1)) << 10).sum();
    } catch (IOException endedOrNoProc) {
      return 0;
    }
  }

  synchronized void kill() {

    Set<ProcessHandle> killed = new HashSet<>();
    for (int round = 0; round < MAX_ROUNDS; round++) {
      findNewMembers();
      if (!endsWithFirstProcess) {
        ProcessHandle.allProcesses().filter(this::isMarked).forEach(members::add);
      }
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
