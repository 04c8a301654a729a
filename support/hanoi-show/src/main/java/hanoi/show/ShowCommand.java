package hanoi.show;

import static hanoi.command.Option.PATTERN;
import static hanoi.command.Option.STRICT;

import hanoi.api.BadInputException;
import hanoi.api.Count;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Solution;
import hanoi.check.replay.Distances;
import hanoi.check.replay.Reading;
import hanoi.check.replay.Replay;
import hanoi.check.report.Findings;
import hanoi.check.report.TextReport;
import hanoi.check.scan.ReadingOptions;
import hanoi.command.Arguments;
import hanoi.command.Command;
import hanoi.command.ExitStatus;
import hanoi.command.InputFiles;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.PuzzleInput;
import hanoi.command.console.Console;
import hanoi.io.picture.Picture;
import hanoi.io.puzzle.PegNames;
import hanoi.io.puzzle.PositionText;
import hanoi.io.text.InputText;
import hanoi.io.text.MessageText;
import hanoi.io.text.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** {@code hanoi show}: one position or a whole film, of the solution or of an answer. */
public final class ShowCommand extends Command {
  private static final Option AFTER = new Option("--after", "K", "the position after K moves");
  private static final Option ANSWER =
      new Option("--answer", "FILE", "follow this answer; - is stdin");
  private static final Option ANIMATE =
      new Option("--animate", "", "play the moves in the terminal");
  private static final Option FORMAT =
      new Option("--format", "NAME", "picture, slashes, json or html (default: picture)");

  private static final List<String> FORMATS = List.of("picture", "slashes", "json", "html");

  public ShowCommand() {
    super(
        "show",
        "PUZZLE",
        "draw a position, or play the moves",
        AFTER,
        ANSWER,
        PATTERN,
        STRICT,
        ANIMATE,
        FORMAT);
  }

  @Override
  public String details() {
    return """
        The formats are picture (the default), slashes, json, and html: a page that
        replays the moves and lets you play by hand. With --answer it follows those
        moves instead of a solution.
        """;
  }

  @Override
  public int run(Arguments arguments, Console console, Providers providers) throws IOException {
    String format = arguments.text(FORMAT, "picture");
    if (!FORMATS.contains(format)) {
      throw new BadInputException(
          "unknown format "
              + MessageText.quoted(format)
              + "; choose from: "
              + String.join(", ", FORMATS)
              + Spelling.suggestion(format, FORMATS));
    }
    if (arguments.has(ANIMATE) && !format.equals("picture")) {
      throw new BadInputException("--animate plays pictures, and contradicts --format=" + format);
    }
    arguments.require(PATTERN, ANSWER);
    arguments.require(STRICT, ANSWER);
    Display display = new Display(arguments, console, providers, format);
    if (arguments.has(ANSWER)) {
      display.answer();
    } else {
      display.solution();
    }
    return ExitStatus.DONE;
  }

  private static final class Display {
    private final Arguments arguments;
    private final Providers providers;
    private final PuzzleInput input;
    private final Console console;
    private final String format;
    private final boolean isFilm;
    private final boolean hasAfter;
    private final BigInteger after;

    Display(Arguments arguments, Console console, Providers providers, String format)
        throws IOException {
      this.arguments = arguments;
      this.providers = providers;
      input = new PuzzleInput(arguments, console);
      this.format = format;
      this.console = console;
      isFilm = format.equals("html") || arguments.has(ANIMATE);
      hasAfter = arguments.has(AFTER);
      after = arguments.number(AFTER);
    }

    private Puzzle puzzle() throws IOException {
      Puzzle puzzle = input.playable();
      if (isFilm) {
        Film.checkDisks(puzzle.start());
      }
      return puzzle;
    }

    void solution() throws IOException {
      Puzzle puzzle = puzzle();
      PegNames names = input.options().pegNames();
      if (!isFilm && after.signum() == 0 && !arguments.has(Option.SOLVER)) {
        position(puzzle, puzzle.start(), after, names); // even if no solver accepts the puzzle
        return;
      }
      Solution solution = providers.solve(puzzle, Purpose.MOVES);
      if (isFilm) {
        film(Film.of(puzzle, solution, names), solution.optimality(), null);
        return;
      }
      try {
        position(puzzle, solution.positionAfter(after), after, names);
      } catch (IllegalArgumentException e) {
        arguments.checkOffset(AFTER, solution.count());
        throw e;
      }
    }

    void answer() throws IOException {
      try (InputStream answer = input.openAnswer(arguments.text(ANSWER, InputFiles.STDIN))) {
        answer(puzzle(), answer);
      }
    }

    private void answer(Puzzle puzzle, InputStream answer) throws IOException {
      boolean isPage = format.equals("html");
      long stop = after.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
      providers.checkAccepted(puzzle);
      Findings findings =
          Findings.of(
              InputText.of(answer),
              new Distances(puzzle, isPage ? providers::solversFor : any -> List.of()),
              ReadingOptions.of(input.options(), arguments.pattern(PATTERN), arguments.has(STRICT)),
              new Replay.Recording(isFilm ? Film.MAX_MOVES + 1 : 0, stop));
      Reading reading = findings.reading();
      arguments.checkOffset(AFTER, Count.of(findings.legalMoves()));
      if (isFilm) {
        film(
            new Film(puzzle, reading.replay().recordedMoves(), reading.form().pegNames()),
            Optimality.UNKNOWN,
            findings);
      } else if (hasAfter) {
        position(puzzle, reading.replay().recordedPosition(), after, reading.form().pegNames());
      } else {
        position(
            puzzle,
            findings.last(),
            BigInteger.valueOf(findings.legalMoves()),
            reading.form().pegNames());
      }
      if (reading.fault() != null && !isPage) {
        console.stdout().flush();
        console.warn(TextReport.headline(findings));
      }
    }

    private void film(Film film, Optimality claim, @Nullable Findings findings) throws IOException {
      arguments.checkOffset(AFTER, Count.of(film.moves().size()));
      if (format.equals("html")) {
        OptionalInt first = hasAfter ? OptionalInt.of(after.intValue()) : OptionalInt.empty();
        new Player(film, claim, findings)
            .write(first, Hints.of(film.puzzle(), providers::solversFor), console.stdout());
      } else {
        new Animation(film, console.screen(), console.stdout()).play(after.intValue());
      }
    }

    private void position(Puzzle puzzle, Position position, BigInteger moves, PegNames names) {
      String caption = moves.signum() == 0 ? "Start" : "After move " + MessageText.number(moves);
      console.print(
          switch (format) {
            case "slashes" -> position.toSlashes() + "\n";
            case "json" -> PositionText.json(position) + "\n";
            default -> new Picture(names, puzzle.rules(), console.screen()).draw(position, caption);
          });
    }
  }
}
