package hanoi.test.submission;

import hanoi.test.run.Language;
import java.nio.file.Path;
import java.util.Map;

/**
 * The sources of a submission that make its program.
 *
 * @param entryPoint the source in which the program starts
 * @param texts those to build, by their paths
 * @param callsSolution whether the program is the function {@code solution(n)}, which needs a
 *     driver
 */
public record Sources(
    Path entryPoint, Language language, Map<Path, String> texts, boolean callsSolution) {}
