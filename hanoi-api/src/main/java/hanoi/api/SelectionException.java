package hanoi.api;

/**
 * The {@link Catalogue} has nothing that fits: a name is unknown or ambiguous, or the puzzle is
 * refused. The message is meant for the user, and says what there is instead.
 */
public final class SelectionException extends RuntimeException {
  private static final long serialVersionUID = 1;

  SelectionException(String message) {
    super(message);
  }
}
