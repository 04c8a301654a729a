package hanoi.test.submission;

import hanoi.api.BadInputException;
import hanoi.command.InputFiles;
import hanoi.io.text.MessageText;
import hanoi.test.run.Language;
import hanoi.test.run.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Turns the operands of {@code hanoi test} into submissions, one for each student. */
public record SubmissionFinder(Workspace workspace) {
  /**
   * Takes sources, zip files and folders. Each entry of a folder is one student's.
   *
   * @throws BadInputException if an operand or a compiler is missing, so that nothing runs
   */
  public List<Submission> find(List<String> operands) throws IOException {
    Map<Path, Boolean> isNamedByPath = new TreeMap<>();
    for (String operand : operands) {
      Path path = Path.of(operand);
      List<Path> entries = Files.isDirectory(path) ? InputFiles.entriesOf(path) : List.of();
      entries.forEach(entry -> isNamedByPath.putIfAbsent(entry, false));
      if (entries.isEmpty()) {
        checkOperand(path, operands.size() == 1);
        isNamedByPath.put(path, true);
      }
    }
    Set<Path> handedIn = new HashSet<>();
    isNamedByPath.keySet().forEach(path -> handedIn.add(absolute(path)));
    List<Submission> found = new ArrayList<>();
    Set<Path> sharedHeaders = new HashSet<>();
    for (Map.Entry<Path, Boolean> each : isNamedByPath.entrySet()) {
      // In a class's folder, whatever lies beside a source is another student's, except a header.
      Path folder = folderOf(absolute(each.getKey()));
      Predicate<Path> mayUse =
          each.getValue()
              ? file -> Submission.isHeader(file) || !handedIn.contains(file)
              : file -> Submission.isHeader(file) && folderOf(file).equals(folder);
      Submission submission = open(each.getKey(), mayUse);
      Language language = submission.language().orElse(null);
      if (language != null && language.installedTool().isEmpty()) {
        throw language.notInstalled();
      }
      if (submission.entryPoint() != null) {
        sharedHeaders.addAll(submission.headers());
      }
      found.add(submission);
    }
    found.removeIf(submission -> sharedHeaders.contains(absolute(submission.id())));
    return found;
  }

  private static void checkOperand(Path path, boolean isAlone) {
    String name = MessageText.quoted(path.toString());
    if (Files.isDirectory(path) && isAlone) {
      throw new BadInputException("there is nothing to test: the folder " + name + " is empty");
    }
    boolean isTestable = Language.of(path).isPresent() || path.toString().matches("(?is).*\\.zip");
    if (!isTestable && (isAlone || !Files.exists(path))) {
      throw new BadInputException(
          name
              + " is not a folder, a zip file or a source. The languages are "
              + Language.ALL
              + ". For another language, give the program's command line after --");
    }
    if (!Files.exists(path)) {
      throw new BadInputException("cannot read " + name + ": no such file");
    }
  }

  private Submission open(Path id, Predicate<Path> mayUse) throws IOException {
    try {
      if (ZipArchive.isZip(id)) {
        return ofFolder(id, ZipArchive.unpack(id, workspace));
      }
      if (!Files.isDirectory(id)) {
        return ofFile(id, mayUse);
      }
      Submission folder = ofFolder(id, id);
      List<Path> zips = folder.files().stream().filter(ZipArchive::isZip).toList();
      return folder.sources().isEmpty() && zips.size() == 1
          ? ofFolder(id, ZipArchive.unpack(zips.get(0), workspace))
          : folder;
    } catch (Workspace.Stopped e) {
      throw e;
    } catch (IOException e) {
      return new Submission(id, id, List.of(), null, "it cannot be opened: " + e.getMessage());
    }
  }

  /** A link that leads out of the folder is left out, or it would bring in someone else's file. */
  private static Submission ofFolder(Path id, Path folder) throws IOException {
    Path realFolder = folder.toRealPath();
    List<Path> files = new ArrayList<>();
    for (Path file : InputFiles.filesIn(folder)) {
      if (!Files.exists(file) || file.toRealPath().startsWith(realFolder)) {
        files.add(file);
      }
    }
    return new Submission(id, folder, files, null, "");
  }

  private static Submission ofFile(Path id, Predicate<Path> mayUse) {
    Path source = absolute(id);
    List<Path> files = ImportFinder.withFilesUsedBy(source, mayUse);
    Path root = folderOf(source);
    for (Path file : files) {
      while (!file.startsWith(root)) {
        root = folderOf(root);
      }
    }
    return new Submission(id, root, files, Language.of(source).isPresent() ? source : null, "");
  }

  private static Path folderOf(Path absolute) {
    return Objects.requireNonNullElse(absolute.getParent(), absolute);
  }

  private static Path absolute(Path path) {
    Path full = path.toAbsolutePath();
    // After a link, ".." does not undo the name before it, so such a path is left as it is.
    return full.normalize().toFile().exists() ? full.normalize() : full;
  }
}
