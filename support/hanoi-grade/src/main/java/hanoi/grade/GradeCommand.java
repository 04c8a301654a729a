package hanoi.grade;

import static hanoi.command.Option.CSV;
import static hanoi.command.Option.STRICT;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import hanoi.api.BadInputException;
import hanoi.check.Report;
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
import hanoi.grade.rows.RowReader;
import hanoi.grade.rows.RowValues;
import hanoi.io.text.MessageText;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** {@code hanoi grade}: opens the files of rows, has them graded, and prints the warnings. */
public final class GradeCommand extends Command {
  private static final Option PUZZLES =
      new Option("--puzzles", "FILE", "take each row's puzzle from this file, by its id");
  private static final Option MAP =
      new Option("--map", "KEY=PATH,...", "say where rows keep a key, as in answer=reply.text");
  private static final Option KEEP =
      new Option("--keep", "PATH,...", "copy these values of each row into its report");
  private static final Option BY =
      new Option("--by", "PATH,...", "print a summary, grouped by these values");

  /** Every report has these keys with the same meaning as in a row, so --keep ignores them. */
  private static final List<String> IN_EVERY_REPORT = List.of("id", "shortest", "first_peg");

  /** lm-evaluation-harness writes its own scores into such a file, beside its samples. */
  private static final String HARNESS_SCORES = "results_\\d{4}-\\d\\d-\\d\\dT.*\\.json";

  private static final int IDS_IN_A_WARNING = 7;

  public GradeCommand() {
    super(
        "grade",
        "[FILE...]",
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
        Reads rows from each FILE or folder, or else from stdin, and prints a report for
        each row. A row is a JSON object that holds an answer and its puzzle:

          {"id":1,"disks":2,"answer":"A to B, A to C, B to C"}

        A row may also have the keys pegs, from, to, first_peg, peg_names, peg_rules,
        answer_pattern, finish_reason, model and tokens.

        Batch results of OpenAI, Anthropic and Gemini are read as they come, and so are
        the samples of lm-evaluation-harness and the JSON logs of inspect_ai:

          hanoi grade runs/ --puzzles=puzzles.jsonl --by=model,disks

        A PATH is a key, or keys and indexes joined by dots, as in choices.0.text.
        The PATH file gives the name of the row's file. --by also takes the report's
        verdict, ending, reason and objection.
        """;
  }

  @Override
  protected int maxOperands(Arguments arguments) {
    return Integer.MAX_VALUE;
  }

  @Override
  public int run(Arguments arguments, Console console, Providers providers) throws IOException {
    arguments.refuseBoth(KEEP, BY);
    List<String> keys = keys(arguments);
    if (!arguments.has(BY)) {
      keys.removeAll(IN_EVERY_REPORT);
    }
    OutcomeWriter writer = writer(keys, arguments, console.stdout());
    RowValues layout = new RowValues(arguments.text(MAP, ""), keys);
    List<String> files = files(arguments, console);
    if (arguments.has(PUZZLES)) {
      try (InputStream rows = InputFiles.open(arguments.text(PUZZLES, ""), console)) {
        layout.readPuzzles(rows);
      } catch (IOException e) {
        throw new BadInputException(
            "--puzzles: " + RowReader.describeDamage(e).orElseThrow(() -> e));
      }
    }
    Grader grader =
        new Grader(
            new Grader.Request(layout, keys, arguments.has(BY), arguments.has(STRICT)), providers);
    for (String file : files) {
      try (InputStream rows = InputFiles.open(file, console)) {
        grader.grade(rows, file, files.size() > 1, writer);
      } catch (IOException e) {
        String where = files.size() > 1 ? file + ": " : "";
        throw new BadInputException(
            where
                + RowReader.describeDamage(e).orElseThrow(() -> e)
                + ", after "
                + grader.summary());
      }
    }
    writer.finish();
    console.stdout().flush();
    grader
        .unseenKeys()
        .forEach(key -> console.warn("warning: no row has the key " + MessageText.quoted(key)));
    List<String> unanswered = layout.unansweredPuzzles();
    for (List<String> ids : Lists.partition(unanswered, IDS_IN_A_WARNING)) {
      console.warn(
          "warning: no row answers the puzzles "
              + String.join(", ", Lists.transform(ids, MessageText::quoted)));
    }
    console.warn(
        grader.summary()
            + (unanswered.isEmpty()
                ? ""
                : "; " + MessageText.counted(unanswered.size(), "puzzle") + " got no row"));
    return grader.sawBadRow() ? ExitStatus.BAD_INPUT : ExitStatus.DONE;
  }

  private static OutcomeWriter writer(List<String> keys, Arguments arguments, OutputStream out) {
    if (arguments.has(BY)) {
      return new SummaryWriter(out, keys, arguments.has(CSV));
    }
    for (String key : keys) {
      if (Report.KEYS.contains(key)) {
        throw new BadInputException(
            "--keep: every report already has the key " + key + "; rename that key in the rows");
      }
    }
    return arguments.has(CSV) ? new TableWriter(out, keys, true) : new JsonLinesWriter(out, keys);
  }

  /**
   * Lists the files to grade: each file that is named, and the JSON files of answers in each named
   * folder.
   */
  private static List<String> files(Arguments arguments, Console console) throws IOException {
    List<String> named =
        arguments.operands().isEmpty() ? List.of(InputFiles.STDIN) : arguments.operands();
    String puzzles = arguments.text(PUZZLES, "");
    if (named.contains(InputFiles.STDIN) && puzzles.equals(InputFiles.STDIN)) {
      throw new BadInputException("the puzzles and the answers cannot both be on stdin");
    }
    Map<File, String> files = new LinkedHashMap<>(); // a file named twice keeps its first name
    for (String file : InputFiles.withFoldersListed(named)) {
      if (file.endsWith(".eval") && named.contains(file)) {
        throw new BadInputException(
            file + " is in inspect_ai's binary format; convert it with inspect log dump");
      }
      File real = new File(file).getCanonicalFile();
      boolean holdsRows =
          file.matches("(?is).*\\.(jsonl?|ndjson)(\\.gz)?")
              && !real.getName().matches(HARNESS_SCORES)
              && real.isFile()
              && !real.equals(new File(puzzles).getCanonicalFile());
      if (holdsRows || named.contains(file)) {
        files.putIfAbsent(real, file);
      } else {
        console.warn("warning: passed over " + file + ", which is not a JSON file of answers");
      }
    }
    if (files.isEmpty()) {
      throw new BadInputException("that folder has no .json or .jsonl file to grade");
    }
    return List.copyOf(files.values());
  }

  /** The paths that --by or --keep gives. */
  private static List<String> keys(Arguments arguments) {
    Option option = arguments.has(BY) ? BY : KEEP;
    if (!arguments.has(option)) {
      return new ArrayList<>();
    }
    List<String> keys = Splitter.on(',').trimResults().splitToList(arguments.text(option, ""));
    if (keys.contains("") || Set.copyOf(keys).size() < keys.size()) {
      throw new BadInputException(
          option.flag() + ": a path is empty or repeated; write a list such as model,disks");
    }
    return new ArrayList<>(keys);
  }
}
