package hanoi.test;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A command line to run, with no shell.
 *
 * @param folder where it runs; null for the user's working directory
 */
record Program(List<String> command, @Nullable Path folder) {}
