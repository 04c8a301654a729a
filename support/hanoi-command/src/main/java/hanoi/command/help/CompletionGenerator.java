package hanoi.command.help;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import hanoi.command.Command;
import hanoi.command.Commands;
import hanoi.command.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Writes the completions for bash and zsh. The build runs it, to put them into the archive. */
final class CompletionGenerator {
  private CompletionGenerator() {}

  /** Takes the folder to write into. */
  public static void main(String[] args) throws IOException {
    write(
        "completion.bash", cases("'", "'"), Path.of(args[0], "bash-completion/completions/hanoi"));
    write("completion.zsh", cases("(", ")"), Path.of(args[0], "zsh/site-functions/_hanoi"));
  }

  private static void write(String template, String cases, Path file) throws IOException {
    String script =
        Resources.toString(Resources.getResource(CompletionGenerator.class, template), UTF_8)
            .replace("    # cases\n", cases)
            .replace("COMMAND_NAMES", String.join(" ", Commands.names()));
    Files.createDirectories(file.getParent());
    Files.writeString(file, script);
  }

  /** Returns a branch of a shell's "case" for each command, which sets "options" to its flags. */
  private static String cases(String open, String close) {
    StringBuilder cases = new StringBuilder();
    for (Command command : Lists.reverse(Commands.all())) { // so that the default comes last
      String words =
          Stream.concat(command.options.stream(), Option.EVERYWHERE.stream())
              .map(option -> option.flag() + (option.valueName().isEmpty() ? "" : "="))
              .collect(joining(" "));
      String pattern = command.name.isEmpty() ? "*" : command.name;
      cases.append("    " + pattern + ") options=" + open + words + close + " ;;\n");
    }
    return cases.toString();
  }
}
