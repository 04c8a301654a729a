package hanoi.grade;

import static hanoi.command.Option.CSV;
import static hanoi.command.Option.STRICT;

import com.google.common.base.Splitter;
import hanoi.api.BadInputException;
import hanoi.check.report.JsonReport;
import hanoi.command.Arguments;
import hanoi.command.Command;
import hanoi.command.ExitStatus;
import hanoi.command.InputFiles;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.console.Console;
import hanoi.grade.output.JsonLinesWriter;
import hanoi.grade.output.OutcomeWriter;
import hanoi.grade.output.SummaryWriter;
import hanoi.grade.output.TableWriter;
import hanoi.grade.rows.RowLayout;
import hanoi.grade.rows.RowReader;
import hanoi.io.text.MessageText;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** {@code hanoi grade}. */
public final class GradeCommand extends Command {
  private static final Option PUZZLES =
      new Option("--puzzles", "FILE", "rows that give the puzzle of each id");
  private static final Option MAP =
      new Option("--map", "KEY=PATH,...", "where rows keep a key, like answer=choices.0.text");
  private static final Option KEEP =
      new Option("--keep", "KEYS", "copy these keys of each row into its report");
  private static final Option BY =
      new Option("--by", "KEYS", "print a summary, grouped by these keys");

  public GradeCommand() {
    super(
        "grade",
        "[FILE]",
        "check many answers, given as rows of JSON",
        PUZZLES,
        MAP,
        STRICT,
        KEEP,
        BY,
        CSV);
  }

  @Override
  public String details() {
    return """
        Reads JSON Lines or a JSON array, gzipped or not. A row has an answer and its
        puzzle: disks, pegs, from, to, first_peg, peg_names, peg_rules, answer_pattern.
        Each row at once gets a report that starts with its id. KEYS is like a,b.
        Each may be a PATH: keys and indexes with dots between. --by also takes a
        report's verdict, ending and reason.
        """;
  }

  @Override
  public int run(Arguments arguments, Console console, Providers providers) throws IOException {
    arguments.refuseBoth(KEEP, BY);
    OutputStream out = console.stdout();
    boolean isCsv = arguments.has(CSV);
    List<String> keys = keys(arguments);
    OutcomeWriter writer;
    if (arguments.has(BY)) {
      writer = new SummaryWriter(out, keys, isCsv);
    } else {
      keys.remove("id"); // every report has it
      for (String key : keys) {
        if (JsonReport.KEYS.contains(key) && !key.equals("shortest") && !key.equals("first_peg")) {
          throw new BadInputException(
              "--keep: a report has a key " + key + " of its own; rename it in the rows");
        }
      }
      keys.removeAll(
          List.of("shortest", "first_peg")); // the report's keys of these names mean the same
      writer = isCsv ? new TableWriter(out, keys, true) : new JsonLinesWriter(out, keys);
    }
    RowLayout layout = new RowLayout(arguments.text(MAP, ""), keys);
    Grader grader =
        new Grader(
            new Grader.Request(layout, keys, arguments.has(BY), arguments.has(STRICT)), providers);
    String file = arguments.firstOperand(InputFiles.STDIN);
    if (file.equals(InputFiles.STDIN) && file.equals(arguments.text(PUZZLES))) {
      throw new BadInputException("the puzzles and the answers cannot both be on stdin");
    }
    if (arguments.has(PUZZLES)) {
      try (InputStream rows = InputFiles.open(arguments.text(PUZZLES, ""), console)) {
        layout.readPuzzles(rows);
      } catch (IOException e) {
        throw new BadInputException("--puzzles: " + RowReader.damage(e).orElseThrow(() -> e));
      }
    }
    try (InputStream rows = InputFiles.open(file, console)) {
      grader.grade(rows, writer);
    } catch (IOException e) {
      throw new BadInputException(
          RowReader.damage(e).orElseThrow(() -> e) + ", after " + grader.summary());
    }
    out.flush();
    grader
        .unseenKeys()
        .forEach(key -> console.warn("warning: no row has the key " + MessageText.quoted(key)));
    console.warn(grader.summary());
    return grader.sawBadRow() ? ExitStatus.BAD_INPUT : ExitStatus.DONE;
  }

  private static List<String> keys(Arguments arguments) {
    Option option = arguments.has(BY) ? BY : KEEP;
    if (!arguments.has(option)) {
      return new ArrayList<>();
    }
    List<String> keys = Splitter.on(',').trimResults().splitToList(arguments.text(option, ""));
    if (keys.contains("") || Set.copyOf(keys).size() < keys.size()) {
      throw new BadInputException(
          option.flag() + ": a key is empty or repeated; give them like model,disks");
    }
    return new ArrayList<>(keys);
  }
}
