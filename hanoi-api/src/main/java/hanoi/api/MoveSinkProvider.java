package hanoi.api;

/**
 * A move format, offered as a service: a public class with a public constructor that takes nothing,
 * named in {@code META-INF/services/hanoi.api.MoveSinkProvider}. The provider must be thread-safe;
 * the state of a run belongs to the sink that it opens.
 */
public interface MoveSinkProvider {
  /** {@return the word that selects it: always the same, and without spaces} */
  String name();

  /** {@return one line on what it writes, or nothing} */
  default String description() {
    return "";
  }

  /**
   * Opens a sink for one run. By the end of its {@link MoveSink#finish()} it must have written
   * everything to the request's stream, and it must not close that stream.
   *
   * @param request the puzzle, and where and how to write
   */
  MoveSink open(SinkRequest request);
}
