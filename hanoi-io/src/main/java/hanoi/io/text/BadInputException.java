package hanoi.io.text;

/** The user gave something wrong. The message names the value, the place and the remedy. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInputException(String message) {
    super(message);
  }
}
