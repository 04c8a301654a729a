package hanoi.command;

/** The statuses with which the command ends. */
public final class ExitStatus {
  public static final int DONE = 0;
  public static final int REJECTED = 1;
  public static final int BAD_INPUT = 2;
  public static final int FAILED = 3;

  /** What a shell reports for a program that SIGPIPE ended. */
  public static final int CLOSED_PIPE = 141;

  private ExitStatus() {}
}
