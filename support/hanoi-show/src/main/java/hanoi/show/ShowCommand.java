package hanoi.show;

import static hanoi.command.Option.PATTERN;
import static hanoi.command.Option.STRICT;

import hanoi.api.BadInputException;
import hanoi.api.Catalogue;
import hanoi.api.Count;
import hanoi.api.MoveBlock;
import hanoi.api.MoveSink;
import hanoi.api.Optimality;
import hanoi.api.Position;
import hanoi.api.Purpose;
import hanoi.api.Puzzle;
import hanoi.api.Referee;
import hanoi.api.Solution;
import hanoi.check.Checker;
import hanoi.check.Report;
import hanoi.check.command.CheckerOptions;
import hanoi.command.Arguments;
import hanoi.command.ExitStatus;
import hanoi.command.InputFiles;
import hanoi.command.Option;
import hanoi.command.Providers;
import hanoi.command.PuzzleCommand;
import hanoi.command.PuzzleInput;
import hanoi.command.console.Console;
import hanoi.io.picture.Picture;
import hanoi.io.puzzle.PegNames;
import hanoi.io.puzzle.PositionText;
import hanoi.io.text.MessageText;
import hanoi.io.text.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * {@code hanoi show}: draws one position, or plays all the moves as an animation or a web page. The
 * moves come from a solver, or from the answer that --answer names.
 */
public final class ShowCommand extends PuzzleCommand {
  private static final Option AFTER = new Option("--after", "K", "show the position after K moves");
  private static final Option ANSWER =
      new Option("--answer", "FILE", "show the moves in this file; - means stdin");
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
        By default, show draws the start as a picture in text. The formats slashes and
        json write the position as 3,2/1/ and [[3,2],[1],[]]. The format html writes a
        web page that replays the moves and lets you play by hand; save it to a file.
        The moves are those of a shortest solution, unless --answer gives others. An
        answer is drawn as it stands after its last legal move.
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
      throw new BadInputException(
          "--animate contradicts --format=" + format + ", since only pictures can be animated");
    }
    arguments.require(PATTERN, ANSWER);
    arguments.require(STRICT, ANSWER);
    Display display = new Display(arguments, console, providers, format);
    if (arguments.has(ANSWER)) {
      display.showAnswer();
    } else {
      display.showSolution();
    }
    return ExitStatus.DONE;
  }

  /** One run of the command, with the settings that its steps share. */
  private static final class Display {
    private final Arguments arguments;
    private final Providers providers;
    private final PuzzleInput input;
    private final Console console;
    private final String format;
    private final boolean isFilm; // whether all moves are played, as a page or an animation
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

    void showSolution() throws IOException {
      Puzzle puzzle = puzzle();
      PegNames names = input.options().pegNames();
      if (!isFilm && after.signum() == 0 && !arguments.has(Option.SOLVER)) {
        printPosition(puzzle, puzzle.start(), after, names); // even if no solver accepts the puzzle
        return;
      }
      Solution solution = providers.solve(puzzle, Purpose.MOVES);
      if (isFilm) {
        playFilm(Film.of(puzzle, solution, names), solution.optimality(), null);
        return;
      }
      try {
        printPosition(puzzle, solution.positionAfter(after), after, names);
      } catch (IllegalArgumentException e) {
        arguments.checkOffset(AFTER, solution.count());
        throw e;
      }
    }

    void showAnswer() throws IOException {
      try (InputStream answer = input.openAnswer(arguments.text(ANSWER, InputFiles.STDIN))) {
        showAnswer(puzzle(), answer);
      }
    }

    private void showAnswer(Puzzle puzzle, InputStream answer) throws IOException {
      boolean isPage = format.equals("html");
      Catalogue solvers = providers.catalogueFor(puzzle);
      // Only the player shows how many moves are still needed. Finding that may take a long search,
      // so for other formats the checker gets a catalogue without solvers.
      Checker plain =
          Checker.of(puzzle, isPage ? solvers : Catalogue.of(ClassLoader.getPlatformClassLoader()));
      Checker checker =
          CheckerOptions.apply(
              plain, input.options(), arguments.pattern(PATTERN), arguments.has(STRICT));
      MoveBlock.Builder recorded = MoveBlock.builder();
      Referee afterKMoves = Referee.of(puzzle);
      Report report;
      if (isFilm) {
        report =
            checker.check(answer, firstMoves(BigInteger.valueOf(Film.MAX_MOVES + 1), recorded));
      } else {
        report =
            hasAfter
                ? checker.check(answer, firstMoves(after, afterKMoves))
                : checker.check(answer);
      }
      PegNames names = PegNames.of(report.pegNames());
      arguments.checkOffset(AFTER, Count.of(report.legalMoves()));
      if (isFilm) {
        playFilm(new Film(puzzle, recorded.build(), names), Optimality.UNKNOWN, report);
      } else if (hasAfter) {
        printPosition(puzzle, afterKMoves.position(), after, names);
      } else {
        printPosition(puzzle, report.position(), BigInteger.valueOf(report.legalMoves()), names);
      }
      if (report.reason().isPresent() && !isPage) {
        console.stdout().flush();
        console.warn(report.message());
      }
    }

    /** Returns a sink that passes on the first {@code moves} moves, and drops the rest. */
    private static MoveSink firstMoves(BigInteger moves, MoveSink sink) {
      AtomicLong left = new AtomicLong(moves.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue());
      return (disk, from, to) -> {
        if (left.getAndDecrement() > 0) {
          sink.move(disk, from, to);
        }
      };
    }

    private void playFilm(Film film, Optimality optimality, @Nullable Report report)
        throws IOException {
      arguments.checkOffset(AFTER, Count.of(film.moves().size()));
      if (format.equals("html")) {
        OptionalInt first = hasAfter ? OptionalInt.of(after.intValue()) : OptionalInt.empty();
        new Player(film, optimality, report)
            .write(first, Hints.of(film.puzzle(), providers.catalogue()), console.stdout());
      } else {
        boolean endsAtFault = report != null && report.reason().isPresent();
        new Animation(film, endsAtFault, console.screen(), console.stdout()).play(after.intValue());
      }
    }

    private void printPosition(Puzzle puzzle, Position position, BigInteger moves, PegNames names) {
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
