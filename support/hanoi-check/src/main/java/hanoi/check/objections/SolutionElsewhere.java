package hanoi.check.objections;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import hanoi.check.evidence.Mention;
import hanoi.check.evidence.SolutionSearch;
import hanoi.check.forms.Candidate;
import hanoi.check.notation.Line;
import hanoi.check.notation.LineRange;
import hanoi.check.notation.LineText;
import hanoi.check.reading.Reading;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The answer fails, but other moves in the text solve the puzzle. They may be lines that were read,
 * or moves that are only mentioned.
 *
 * <pre>
 * A to B
 * A to C
 * B to C
 * For three disks it would be:
 * A to C
 * A to B
 * C to B
 * ...
 * </pre>
 */
public final class SolutionElsewhere implements Objection {
  @Override
  public String code() {
    return "solution-elsewhere";
  }

  @Override
  public Optional<Doubt> against(Reading reading) {
    Candidate answer = reading.answer();
    if (answer.solves() || answer.entries().isEmpty()) {
      return Optional.empty();
    }
    long least = reading.isLong() ? 0 : reading.provenLowerBound();
    List<Mention> all = Mention.outside(reading.otherLines().all(), answer.naming());
    int movesRead =
        reading.candidates().stream()
            .mapToInt(each -> each.moves().size() + each.replaced().size())
            .sum();
    boolean isOnlyAnswer =
        all.isEmpty()
            && reading.candidates().size() == 1
            && answer.origin() == Candidate.Origin.LIST;
    if (isOnlyAnswer || movesRead + count(all) < least) {
      return Optional.empty();
    }
    reading.candidates().forEach(each -> all.addAll(Mention.within(each)));
    all.sort(comparingInt(each -> each.line().index()));
    for (List<Mention> group : groups(all, least)) {
      SolutionSearch search = SolutionSearch.among(group, reading.puzzle());
      LineRange solution = search.solution();
      if (solution != null) {
        return Optional.of(firstDifference(answer, group, solution));
      }
      // The part of a long answer that is held can show only the start of a solution.
      if (reading.isLong()
          && search.hasRunLongerThan(Math.max(answer.legalMoves(), movesRead / 2))) {
        return Optional.of(
            Doubt.about(
                answer.passage().start(),
                "starts moves that fail, but later lines start a longer legal run"));
      }
    }
    return Optional.empty();
  }

  private static int count(List<Mention> mentions) {
    return mentions.stream().mapToInt(mention -> mention.moves().size()).sum();
  }

  /**
   * The groups in which a solution is looked for: the moves that were read, those together with the
   * moves that sentences name, and the mentions of each wording and each shape. Groups with too few
   * moves are left out.
   */
  private static List<List<Mention>> groups(List<Mention> all, long leastMoves) {
    List<List<Mention>> groups = new ArrayList<>();
    groups.add(all.stream().filter(Mention::isRead).toList());
    if (all.stream().anyMatch(each -> each.role() == Mention.Role.SENTENCE)) {
      groups.add(all.stream().filter(each -> each.role() != Mention.Role.TWO_PEGS).toList());
    }
    for (List<Mention> sameWording : divided(all, LineText::wording)) {
      if (count(sameWording) >= leastMoves) {
        groups.add(sameWording);
        Collection<List<Mention>> byShape = divided(sameWording, LineText::shape);
        groups.addAll(byShape.size() > 1 ? byShape : List.of());
      }
    }
    groups.removeIf(
        group ->
            count(group) < leastMoves
                || (group.size() < Mention.MIN_MOVES_IN_SEQUENCE
                    && group.stream().allMatch(each -> each.role() == Mention.Role.TWO_PEGS)));
    return groups;
  }

  private static Collection<List<Mention>> divided(
      List<Mention> all, Function<LineText, String> key) {
    return Multimaps.asMap(Multimaps.index(all, each -> key.apply(each.line().text()))).values();
  }

  /**
   * Names the first line that only the answer has, or else the first that only the solution has.
   */
  private static Doubt firstDifference(Candidate answer, List<Mention> group, LineRange solution) {
    List<Line> solving = group.stream().map(Mention::line).filter(solution::contains).toList();
    List<Line> own = Lists.transform(Mention.within(answer), Mention::line);
    Set<Line> shared = Sets.intersection(new HashSet<>(solving), new HashSet<>(own));
    return own.stream()
        .filter(line -> !shared.contains(line))
        .findFirst()
        .map(line -> Doubt.despite(solution, line, "gives other moves"))
        .orElseGet(
            () ->
                Doubt.despite(
                    solution,
                    solving.stream()
                        .filter(line -> !shared.contains(line))
                        .findFirst()
                        .orElse(answer.passage().start()),
                    "is not read as a part of that"));
  }
}
