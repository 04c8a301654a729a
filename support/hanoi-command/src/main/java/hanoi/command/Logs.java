package hanoi.command;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.NOPLogger;

/** The loggers that every run passes. Starting SLF4J takes 7 ms, so a quiet run does not. */
public final class Logs {
  private static final String PROVIDER = "slf4j.provider";
  private static final String NO_PROVIDER = "org.slf4j.helpers.NOP_FallbackServiceProvider";

  private Logs() {}

  /** Call it before any logger is made. It also keeps a solver's logger from starting Logback. */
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
