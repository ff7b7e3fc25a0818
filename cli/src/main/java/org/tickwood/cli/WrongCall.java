package org.tickwood.cli;

/** Ends a command with its message and {@link ExitCode#WRONG_CALL}. */
public final class WrongCall extends RuntimeException {
  private static final long serialVersionUID = 1;

  public WrongCall(String message) {
    super(message);
  }
}
