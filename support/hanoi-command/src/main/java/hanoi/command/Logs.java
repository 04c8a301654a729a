package hanoi.command;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.NOPLogger;

/** Makes loggers, without starting SLF4J unless {@code --verbose} was given. That saves 7 ms. */
public final class Logs {
  private static final String PROVIDER = "slf4j.provider";
  private static final String NO_PROVIDER = "org.slf4j.helpers.NOP_FallbackServiceProvider";

  private Logs() {}

  /**
   * Turns all logging off, even for a solver that calls SLF4J directly. Call this before the first
   * logger is made.
   */
  public static void silence() {
    System.setProperty(PROVIDER, NO_PROVIDER);
    System.setProperty("slf4j.internal.verbosity", "WARN");
  }

  public static Logger of(Class<?> owner) {
    return NO_PROVIDER.equals(System.getProperty(PROVIDER))
        ? NOPLogger.NOP_LOGGER
        : LoggerFactory.getLogger(owner);
  }
}
