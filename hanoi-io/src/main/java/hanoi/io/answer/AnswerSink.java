package hanoi.io.answer;

/** Takes an answer's moves while it is being read. */
public interface AnswerSink {
  /**
   * Takes the next moves. The batch is used again afterwards.
   *
   * @return false if no further moves are wanted
   */
  boolean take(MoveBatch moves);

  /** Forgets all moves so far: what began as a plain list has turned out to be prose. */
  void restart();
}
