package hanoi.check;

import hanoi.api.Position;
import hanoi.check.replay.Fault;
import hanoi.check.replay.Waste;
import hanoi.check.report.Findings;
import hanoi.check.report.TextReport;
import hanoi.io.picture.Screen;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** What a {@link Checker} found. Immutable. */
public final class Report {
  private final Findings findings;

  Report(Findings findings) {
    this.findings = findings;
  }

  /** {@return what the answer amounts to} */
  public Verdict verdict() {
    return findings.verdict();
  }

  /** {@return the number of moves before the first fault} */
  public long legalMoves() {
    return findings.legalMoves();
  }

  /** {@return the position after the legal moves} */
  public Position position() {
    return findings.last();
  }

  /** {@return the least known number of moves for the puzzle} */
  public Optional<BigInteger> shortest() {
    return Optional.ofNullable(findings.shortest());
  }

  /** {@return the distance from {@link #position()} to the goal, if it is known} */
  public Optional<BigInteger> remaining() {
    return Optional.ofNullable(findings.remaining());
  }

  /**
   * {@return the number, from 1, of the first legal move that is known not to bring the goal
   * nearer}
   */
  public OptionalLong firstWastedMove() {
    Waste waste = findings.waste();
    return waste == null ? OptionalLong.empty() : OptionalLong.of(waste.move());
  }

  /** {@return why it is illegal or unreadable, as JSON reports say it: "empty-peg", for example} */
  public Optional<String> reason() {
    return Optional.ofNullable(findings.reading().fault()).map(Fault::reason);
  }

  /** {@return the line, from 1, of the illegal move or broken entry} */
  public OptionalLong line() {
    Fault fault = findings.reading().fault();
    return fault == null || fault.line() == 0
        ? OptionalLong.empty()
        : OptionalLong.of(fault.line());
  }

  /** {@return how the answer ends; empty if a fault came first} */
  public Optional<Ending> ending() {
    return Optional.ofNullable(findings.reading().ending());
  }

  /** {@return the pattern that it was read by, whether given or learned} */
  public Optional<String> pattern() {
    return Optional.ofNullable(findings.reading().form().pattern());
  }

  /** {@return what was assumed or passed over, in words} */
  public List<String> notes() {
    return findings.notes();
  }

  /**
   * {@return the verdict and the fact that explains it, in one line that is safe for a terminal}
   */
  public String message() {
    return TextReport.headline(findings);
  }

  /** {@return the whole report for people, with a picture of where it went wrong} */
  @Override
  public String toString() {
    return TextReport.of(findings, Screen.PLAIN);
  }
}
