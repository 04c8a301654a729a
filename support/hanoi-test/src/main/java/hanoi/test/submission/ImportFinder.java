package hanoi.test.submission;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.stream.Collectors.toSet;

import hanoi.test.run.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the files that a single source imports or includes, and those that they use in turn. The
 * source may lie anywhere, even in the home folder, so nothing else around it is taken.
 */
final class ImportFinder {
  private static final Pattern WORD = Pattern.compile("(?U)\\w+");
  private static final Pattern IMPORT_LINE =
      Pattern.compile("(?m)(?:^|[;:])[ \t]*(?:import|from)\\b.*");
  private static final Pattern QUOTED_PATH =
      Pattern.compile(
          "(?:#\\s*include|\\brequire\\s*\\(|\\bfrom|\\bimport\\s*\\(?)\\s*[\"'<]([^\"'<>\n\0]{1,200})[\"'>]");
  private static final Pattern JAVA_COMMENT_OR_STRING =
      Pattern.compile("(?s)/\\*.*?(?:\\*/|\\z)|//[^\n]*|\"[^\"\n]*\"");
  private static final Pattern JAVA_TYPE =
      Pattern.compile("(?U)\\b(?:class|interface|enum|record)\\s+(\\w+)");

  private final Path source;
  private final Language language;

  private ImportFinder(Path source, Language language) {
    this.source = source;
    this.language = language;
  }

  /** Returns the source, and then those of the files that it uses which {@code mayUse} allows. */
  static List<Path> withFilesUsedBy(Path source, Predicate<Path> mayUse) {
    List<Path> files = new ArrayList<>(List.of(source));
    Language language = Language.of(source).orElse(null);
    for (int i = 0; language != null && i < Math.min(files.size(), SourceFinder.MAX_SOURCES); i++) {
      ImportFinder finder = new ImportFinder(source, language);
      finder
          .usedBy(files.get(i))
          .filter(file -> finder.canBeBuiltIn(file) && mayUse.test(file) && !files.contains(file))
          .forEachOrdered(files::add);
    }
    return files;
  }

  /** A link is not followed, since it could bring in someone else's file. */
  private boolean canBeBuiltIn(Path file) {
    boolean fitsLanguage =
        language.isNative()
            ? Submission.isHeader(file) || Language.of(file).filter(Language::isNative).isPresent()
            : Language.of(file).filter(language::equals).isPresent();
    // Only a header may lie outside the source's folder, as in "../include/hanoi.h".
    return fitsLanguage
        && Files.isRegularFile(file, NOFOLLOW_LINKS)
        && (file.startsWith(source.getParent()) || Submission.isHeader(file));
  }

  private Stream<Path> usedBy(Path file) {
    String text = textOf(file);
    return switch (language) {
      case PYTHON -> named(importedWords(text), file);
      case JAVA -> {
        String code = JAVA_COMMENT_OR_STRING.matcher(text).replaceAll(" ");
        Set<String> words = matches(WORD, 0, code).collect(toSet());
        matches(JAVA_TYPE, 1, code + "\n" + textOf(source)).forEach(words::remove);
        yield named(words, file);
      }
      case JAVASCRIPT ->
          quotedPaths(file, text)
              .flatMap(path -> Stream.of(path, Path.of(path + ".js"), path.resolve("index.js")));
      case C, CPP -> Stream.concat(quotedPaths(file, text), implementationsOf(file));
    };
  }

  private static Set<String> importedWords(String text) {
    Stream<String> words = matches(IMPORT_LINE, 0, text).flatMap(line -> matches(WORD, 0, line));
    return Stream.concat(words, Stream.of("__init__")).collect(toSet());
  }

  /** The files near a source whose names, and whose packages' names, are all among the words. */
  private Stream<Path> named(Set<String> words, Path user) {
    return Stream.of(source.getParent(), user.getParent())
        .distinct()
        .flatMap(folder -> namedIn(folder, words));
  }

  private static Stream<Path> namedIn(Path folder, Set<String> words) {
    return entriesOf(folder).stream()
        .filter(entry -> words.contains(SourceFinder.stem(entry)))
        .flatMap(
            entry ->
                Files.isDirectory(entry, NOFOLLOW_LINKS)
                    ? namedIn(entry, words)
                    : Stream.of(entry));
  }

  private static Stream<Path> quotedPaths(Path file, String text) {
    return matches(QUOTED_PATH, 1, text)
        .filter(name -> !name.startsWith("/") && !name.contains("\ufffd"))
        .map(name -> file.resolveSibling(name).normalize());
  }

  /** The sources without a main that include a header, beside it or beside the program. */
  private Stream<Path> implementationsOf(Path header) {
    if (!Submission.isHeader(header)) {
      return Stream.empty();
    }
    return Stream.of(source.getParent(), header.getParent())
        .distinct()
        .flatMap(folder -> entriesOf(folder).stream())
        .filter(this::canBeBuiltIn)
        .filter(file -> !Submission.isHeader(file) && !SourceFinder.hasMain(textOf(file)))
        .filter(
            file ->
                SourceFinder.stem(file).equals(SourceFinder.stem(header))
                    || quotedPaths(file, textOf(file)).anyMatch(header::equals));
  }

  private static Stream<String> matches(Pattern pattern, int group, String text) {
    return pattern.matcher(text).results().map(match -> match.group(group));
  }

  private static List<Path> entriesOf(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    } catch (IOException | UncheckedIOException unlisted) {
      return List.of();
    }
  }

  private static String textOf(Path file) {
    try {
      return SourceFinder.read(file);
    } catch (CompileException reportedWhenItIsBuilt) {
      return "";
    }
  }
}
