package hanoi.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hanoi.api.BadInputException;
import hanoi.api.Catalogue;
import hanoi.api.Judge;
import hanoi.api.JudgeRequest;
import hanoi.api.NumberReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/**
 * What every judge with test inputs must do. Extend it, with the solvers and formats that the judge
 * asks for on the class path.
 */
public abstract class JudgeContract {
  private static final int MAX_INPUTS = 40;

  /** A token is spoilt only so early in an output, which keeps the comparison short. */
  private static final int MAX_SPOILT_TOKEN = 999;

  /** The judge under test. */
  protected abstract Judge judge();

  private Catalogue catalogue() {
    return Catalogue.of(judge().getClass().getClassLoader());
  }

  private List<String> inputs() {
    return judge().inputs(new Random(0));
  }

  private String answer(String input, Catalogue catalogue) throws IOException {
    ByteArrayOutputStream out = new UnclosableBytes();
    judge().answer(JudgeRequest.of(NumberReader.of(input), out, catalogue));
    return out.toString(UTF_8);
  }

  private Optional<String> fault(String input, String output, Catalogue catalogue)
      throws IOException {
    return judge()
        .fault(
            JudgeRequest.of(NumberReader.of(input), OutputStream.nullOutputStream(), catalogue),
            new ByteArrayInputStream(output.getBytes(UTF_8)));
  }

  @Test
  final void isFoundByItsName() {
    assertEquals(judge().getClass(), catalogue().judge(judge().name()).get().getClass());
    assertEquals(1, judge().description().lines().count(), "lines of description");
  }

  @Test
  final void makesTheSameFewInputsFromTheSameSeed() {
    assertFalse(inputs().isEmpty(), "it has no inputs");
    assertTrue(inputs().size() <= MAX_INPUTS, inputs().size() + " inputs");
    assertEquals(inputs(), inputs());
  }

  @Test
  final void acceptsItsOwnAnswersAndNoneWithATokenChangedAddedOrMissing() throws IOException {
    Catalogue catalogue = catalogue();
    Random random = new Random(1);
    for (String input : inputs()) {
      String right = answer(input, catalogue);
      assertEquals(Optional.empty(), fault(input, right.replace("\n", " \r\n"), catalogue), input);
      assertTrue(fault(input, right + " 1", catalogue).isPresent(), "a token follows: " + input);
      List<MatchResult> tokens =
          Pattern.compile("[-\\w]+").matcher(right).results().limit(MAX_SPOILT_TOKEN).toList();
      if (!tokens.isEmpty()) {
        MatchResult token = tokens.get(random.nextInt(tokens.size()));
        for (String instead : List.of(token.group() + "0", token.group() + " 1", "")) {
          String wrong = right.substring(0, token.start()) + instead + right.substring(token.end());
          assertTrue(
              fault(input, wrong, catalogue).isPresent(),
              token.group() + " became '" + instead + "': " + input);
        }
      }
    }
  }

  @Test
  final void refusesAnInputThatIsNoNumber() {
    assertThrows(BadInputException.class, () -> answer("three\n", catalogue()));
  }
}
