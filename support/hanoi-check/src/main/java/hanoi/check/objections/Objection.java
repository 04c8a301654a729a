package hanoi.check.objections;

import hanoi.check.reading.Reading;
import java.util.List;
import java.util.Optional;

/**
 * A reason not to trust the chosen answer. It can only turn a verdict into "unreadable". Each has a
 * test that gives a wrong verdict without it.
 */
public interface Objection {
  /** The objections, in the order in which they are tried. */
  List<Objection> ALL =
      List.of(
          // The answer cannot be replayed to its end.
          new UnknownPegs(),
          new BrokenEntry(),
          new UnclearGap(),
          new LeftOpen(),
          // The wrong lines, or the wrong parts of them, may have been read.
          new DiskNamesDiffer(),
          new StepCorrected(),
          new UnreadStep(),
          new UnreadMove(),
          new DoubtfulMove(),
          new OtherReading(),
          new UnusedValues(),
          new UnreadLines(),
          // The rest of the text contradicts the verdict.
          new SolutionElsewhere(),
          new MoveCorrected(),
          new LaterMovesDiffer(),
          new LaterEmptyList());

  /** Its name in reports, such as "later-moves-differ". */
  String code();

  /** The cause for doubt in a reading, if this objection finds one. */
  Optional<Doubt> against(Reading reading);
}
