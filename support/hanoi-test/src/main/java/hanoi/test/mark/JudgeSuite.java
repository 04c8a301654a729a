package hanoi.test.mark;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.NumberReader;
import hanoi.api.Puzzle;
import hanoi.command.JudgeInput;
import hanoi.command.Providers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** An online judge's test inputs. Outputs are compared as that judge compares them. */
public final class JudgeSuite implements Suite {
  private static final int SPARE_OUTPUT = 8 << 20;

  public final Judge judge;
  private final Providers providers;
  private final List<Case> cases = new ArrayList<>();
  private final Map<Case, String> expected = new HashMap<>(); // computed once for a whole class

  public JudgeSuite(Judge judge, long seed, Providers providers) {
    this.judge = judge;
    this.providers = providers;
    List<String> inputs = JudgeInput.testInputs(judge, seed);
    for (String input : inputs) {
      cases.add(
          new Case(
              cases.size() + 1, "input " + (cases.size() + 1) + " of " + inputs.size(), input));
    }
  }

  @Override
  public List<Case> cases() {
    return cases;
  }

  @Override
  public boolean takesFunction() {
    return judge.takesFunction();
  }

  @Override
  public long maxOutput(Case testCase) throws IOException {
    return SPARE_OUTPUT + 4L * expected(testCase).length();
  }

  String expected(Case testCase) throws IOException {
    String text = expected.get(testCase);
    if (text == null) {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      judge.answer(providers.judgeRequest(NumberReader.of(testCase.input()), out));
      text = out.toString(UTF_8);
      expected.put(testCase, text);
    }
    return text;
  }

  @Override
  public Marker markerFor(Rerun program, Consumer<String> warnings) {
    return new JudgeMarker(this, warnings);
  }

  @Override
  public boolean isJudge() {
    return true;
  }

  /** Lets the judge answer the input, and notes which puzzles it has solved for that. */
  @Override
  public Optional<Puzzle> puzzleOf(Case testCase) throws IOException {
    Set<Puzzle> solved = new HashSet<>();
    JudgeRequest request = requestFor(testCase);
    judge.answer(
        request.solvingWith(
            (puzzle, purpose) -> {
              solved.add(puzzle);
              return request.solve(puzzle, purpose);
            }));
    return solved.size() == 1 ? solved.stream().findFirst() : Optional.empty();
  }

  /** A request that reads an input, and discards what the judge writes. */
  JudgeRequest requestFor(Case testCase) {
    return providers.judgeRequest(
        NumberReader.of(testCase.input()), OutputStream.nullOutputStream());
  }
}
