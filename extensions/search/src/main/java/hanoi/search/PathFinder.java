package hanoi.search;

import hanoi.api.MoveSink;

/** One way to search one puzzle. Only {@link #leastSoFar} may be called from a second thread. */
interface PathFinder {
  int distance();

  /**
   * Whether {@link #distance} returns at once. Only {@link NearSearch} says no, and every large
   * puzzle goes through it.
   */
  default boolean isQuick() {
    return true;
  }

  /** Plays a shortest path. */
  void play(MoveSink sink);

  /** A number of moves that the search has shown to be needed. */
  default int leastSoFar() {
    return 0;
  }
}
