package hanoi.io.answer;

import java.util.OptionalInt;

/** Tells how pegs are numbered: from 0 if the sampled moves name a peg 0 and no peg P. */
final class FirstPeg {
  private final MoveBatch moves;
  private final int pegs;
  private final OptionalInt given;
  // Where each is next named. They only advance, so many questions cost one pass in all.
  private int nextZero = -1;
  private int nextLast = -1;

  FirstPeg(MoveBatch moves, int pegs, OptionalInt given) {
    this.moves = moves;
    this.pegs = pegs;
    this.given = given;
  }

  /** The first peg's number for an answer that starts at this move; ask in ascending order. */
  int from(int index) {
    if (given.isPresent()) {
      return given.getAsInt();
    }
    nextZero = find(0, Math.max(index, nextZero));
    nextLast = find(pegs, Math.max(index, nextLast));
    int end = Math.min(moves.size(), index + MoveBatch.SAMPLE);
    return nextZero < end && nextLast >= end ? 0 : 1;
  }

  private int find(int peg, int from) {
    int at = from;
    while (at < moves.size()
        && Entry.from(moves.entry(at)) != peg
        && Entry.to(moves.entry(at)) != peg) {
      at++;
    }
    return at;
  }
}
