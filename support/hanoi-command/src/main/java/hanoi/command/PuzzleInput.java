package hanoi.command;

import hanoi.api.BadInputException;
import hanoi.api.Position;
import hanoi.api.Puzzle;
import hanoi.api.SinkRequest;
import hanoi.command.console.Console;
import hanoi.io.puzzle.PegNames;
import hanoi.io.puzzle.PuzzleFile;
import hanoi.io.puzzle.PuzzleOptions;
import hanoi.io.text.WholeNumber;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** The puzzle of a command line: its options, and an operand that is a number, a file or stdin. */
public final class PuzzleInput {
  public static final Option FROM =
      new Option("--from", "PEG|POSITION", "the start (default: the first peg)");
  public static final Option TO =
      new Option("--to", "PEG|POSITION|any", "the goal (default: the last peg)");
  public static final Option PEGS =
      new Option("--pegs", "P", "the number of pegs, from 3 to 64 (default: 3)");
  public static final Option RULES =
      new Option("--rules", "RULES", "standard, adjacent, cyclic, or moves like 1-2,2-3,3-1");
  public static final Option FIRST_PEG =
      new Option("--first-peg", "0|1", "the number of the first peg (default: 1)");
  public static final Option PEG_NAMES =
      new Option("--peg-names", "NAMES", "the pegs' names, like left,middle,right");

  /** The options that describe a puzzle. */
  public static final List<Option> OPTIONS = List.of(FROM, TO, PEGS, RULES, FIRST_PEG, PEG_NAMES);

  private static final Logger LOG = Logs.of(PuzzleInput.class);

  private final Console console;
  private final @Nullable String operand;
  private PuzzleOptions options;

  /** The puzzle is the first operand, if there is any. */
  public PuzzleInput(Arguments arguments, Console console) throws IOException {
    this(arguments, console, arguments.operands().isEmpty() ? null : arguments.operands().get(0));
  }

  /** Without an operand the puzzle is on stdin, unless the options hold a position. */
  public PuzzleInput(Arguments arguments, Console console, @Nullable String operand)
      throws IOException {
    this.console = console;
    options = optionsOf(arguments);
    options.checkEnds(); // before any input is waited for
    this.operand = operand == null && !options.holdsPosition() ? InputFiles.STDIN : operand;
  }

  public static PuzzleOptions optionsOf(Arguments arguments) throws IOException {
    String names = arguments.text(PEG_NAMES);
    return new PuzzleOptions(
        "--",
        arguments.value(FROM),
        arguments.value(TO),
        arguments.value(PEGS),
        PuzzleOptions.parseFirstPeg(FIRST_PEG.flag(), arguments.text(FIRST_PEG)),
        names == null ? null : PegNames.parse(PEG_NAMES.flag(), names),
        arguments.value(RULES));
  }

  /**
   * Returns the puzzle options. If the puzzle was read from a JSON row, they include that row's
   * numbering and names of the pegs.
   */
  public PuzzleOptions options() {
    return options;
  }

  public boolean isOnStdin() {
    return InputFiles.STDIN.equals(operand);
  }

  /**
   * Reads the puzzle that the operand gives. Returns null if --from or --to is the whole puzzle.
   */
  public @Nullable PuzzleFile file() throws IOException {
    if (operand == null) {
      return null;
    }
    if (isNumeric(operand)) {
      return PuzzleFile.of(
          WholeNumber.parse("the number of disks", operand, 0, Position.MAX_TOWER_DISKS));
    }
    try (InputStream in = InputFiles.open(operand, console)) {
      return PuzzleFile.read(in);
    }
  }

  /** Combines what {@link #file} gave with the options. */
  public Puzzle resolve(@Nullable PuzzleFile file) {
    if (file != null && file.row() != null) {
      options = options.forRow(file.row());
    }
    Puzzle puzzle = options.resolve(file);
    LOG.debug("the puzzle is {}", puzzle);
    return puzzle;
  }

  /** Reads a puzzle that is small enough to list, draw or check. */
  public Puzzle playable() throws IOException {
    Puzzle puzzle = resolve(file());
    PuzzleOptions.checkPlayable(puzzle);
    return puzzle;
  }

  /** Returns the request with which a format writes to stdout, naming the pegs as the user does. */
  public SinkRequest sinkRequest(Puzzle puzzle) {
    SinkRequest request =
        SinkRequest.of(puzzle, console.stdout()).withFirstPeg(options.firstPeg().orElse(1));
    return options.names() == null ? request : request.withPegNames(options.names().names());
  }

  /** Opens an answer. Call this before reading the puzzle: it refuses to take both from stdin. */
  public InputStream openAnswer(String name) {
    if (name.equals(InputFiles.STDIN) && isOnStdin()) {
      throw new BadInputException(
          "the puzzle and the answer cannot both be on stdin; give a puzzle or --answer=FILE");
    }
    if (name.equals(InputFiles.STDIN) && console.isTerminal(0)) {
      console.warn("type one move on each line, and then press Ctrl-D");
    }
    return InputFiles.open(name, console);
  }

  /** Tells a puzzle from an answer: whether the operand reads as a puzzle under these options. */
  public static boolean isPuzzle(String operand, PuzzleOptions options) {
    if (isNumeric(operand) || InputFiles.isAtFile(operand)) {
      return true;
    }
    if (!new File(operand).isFile()) {
      return false;
    }
    try (InputStream in = new FileInputStream(operand)) {
      options.resolve(PuzzleFile.read(in));
      return true;
    } catch (BadInputException | IOException noPuzzle) {
      return false;
    }
  }

  /**
   * Whether a word is meant as a number. A mistake such as -1 or 2.5 counts too, unless a file has
   * that name, so that the error speaks of a number and not of a missing file.
   */
  static boolean isNumeric(String word) {
    return WholeNumber.is(word)
        || (word.matches("[-+]?[0-9][0-9.,e ]*") && !new File(word).exists());
  }
}
