package hanoi.test;

import hanoi.api.BadInputException;
import hanoi.command.InputFiles;
import hanoi.io.text.MessageText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * What one person handed in: a source, or a folder whose files are built together.
 *
 * @param path that source or folder
 * @param files the source itself, or all the files in and below the folder
 */
record Submission(Path path, List<Path> files) {
  List<Path> sources() {
    return files.stream().filter(file -> Language.of(file).isPresent()).toList();
  }

  /** Those of its sources. Beside C++, C counts as that. */
  Set<Language> languages() {
    Set<Language> languages = EnumSet.noneOf(Language.class);
    sources().forEach(source -> languages.add(Language.of(source).orElseThrow()));
    if (languages.contains(Language.CPP)) {
      languages.remove(Language.C);
    }
    return languages;
  }

  /**
   * Each operand is a source, or a class's folder. What is missing is refused before anything runs.
   */
  static List<Submission> find(List<String> operands, Consumer<String> warnings)
      throws IOException {
    Map<Path, List<Path>> filesByOwner = new TreeMap<>();
    for (String operand : new LinkedHashSet<>(operands)) {
      Path path = Path.of(operand);
      if (Files.isDirectory(path)) {
        for (Path file : InputFiles.filesIn(path)) {
          filesByOwner
              .computeIfAbsent(
                  path.resolve(path.relativize(file).getName(0)), any -> new ArrayList<>())
              .add(file);
        }
      } else if (Language.of(path).isEmpty()) {
        throw new BadInputException(
            MessageText.quoted(operand)
                + " is no source in "
                + Language.ALL
                + "; for another language, give its command line after --");
      } else if (!Files.exists(path)) {
        throw new BadInputException(
            "cannot read " + MessageText.quoted(operand) + ": no such file");
      } else {
        filesByOwner.put(path, new ArrayList<>(List.of(path)));
      }
    }
    List<Submission> found = new ArrayList<>();
    List<String> others = new ArrayList<>();
    filesByOwner.forEach(
        (path, files) -> {
          Submission submission = new Submission(path, files.stream().distinct().toList());
          if (Files.isDirectory(path) || !submission.sources().isEmpty()) {
            submission.checkInstalled();
            found.add(submission);
          } else {
            others.add(path.toString());
          }
        });
    if (found.stream().allMatch(submission -> submission.sources().isEmpty())) {
      throw new BadInputException("there is nothing to test in " + Language.ALL);
    }
    if (!others.isEmpty()) {
      warnings.accept(
          "not tested: " + String.join(", ", others) + "; the languages are " + Language.ALL);
    }
    return found;
  }

  private void checkInstalled() {
    for (Language language : languages()) {
      if (!language.isInstalled()) {
        throw new BadInputException(
            MessageText.quoted(path.toString())
                + " needs "
                + language.compiler
                + ", which was not found; install it");
      }
    }
  }
}
