package hanoi.command.help;

import static java.util.stream.Collectors.joining;

import hanoi.command.Command;
import hanoi.command.Commands;
import hanoi.command.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the man page. The build runs it, to put the page into the archive. */
final class ManPageGenerator {
  private ManPageGenerator() {}

  /** Takes the folder to write into, and the version. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0], "man/man1"));
    Files.writeString(folder.resolve("hanoi.1"), page(args[1]));
  }

  private static String page(String version) {
    StringBuilder page = new StringBuilder(".TH HANOI 1 \"\" \"hanoi " + version + "\"\n");
    page.append(".SH NAME\nhanoi \\- solve, count, check and show Tower of Hanoi puzzles\n");
    page.append(".SH SYNOPSIS\n.nf\n");
    Commands.all().forEach(command -> page.append(roff(HelpText.usage(command) + "\n")));
    page.append(".fi\n.SH DESCRIPTION\n").append(roff(HelpText.PUZZLES)).append(".SH COMMANDS\n");
    for (Command command : Commands.all()) {
      page.append(".SS ").append(roff(HelpText.usage(command) + "\n"));
      page.append(roff(HelpText.sentence(command.summary) + "\n" + command.details()));
      page.append(options(command.options));
    }
    page.append(".SH OPTIONS\nEvery command takes these.\n").append(options(Option.EVERYWHERE));
    page.append(".SH EXIT STATUS\n.nf\n").append(roff(HelpText.STATUSES)).append(".fi\n");
    return page + ".SH EXAMPLES\n.nf\n" + roff(HelpText.EXAMPLES) + ".fi\n";
  }

  private static String options(List<Option> options) {
    return options.stream()
        .map(option -> ".TP\n.B " + roff(option.usage() + "\n" + option.help() + "\n"))
        .collect(joining());
  }

  private static String roff(String text) {
    return text.replace("-", "\\-").replace("'", "\\(aq").replace("^", "\\(ha");
  }
}
