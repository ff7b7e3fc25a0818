package org.tickwood.cli;

/** What the process tells its caller. */
public final class ExitCode {
  public static final int FINE = 0;

  /** A finding of severity error, a failed test or a failed tree. */
  public static final int FAILED = 1;

  /** A wrong call or an unreadable path. */
  public static final int WRONG_CALL = 2;

  private ExitCode() {}
}
