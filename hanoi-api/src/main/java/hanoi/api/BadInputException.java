package hanoi.api;

/**
 * The user gave something wrong. The message names the value, the place and the remedy. It can hold
 * any text that the user supplied, so escape it before it goes to a terminal.
 */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /**
   * Describes a mistake.
   *
   * @param message meant for the user
   */
  public BadInputException(String message) {
    super(message);
  }
}
