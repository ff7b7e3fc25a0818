package org.tickwood.saving;

import org.jspecify.annotations.Nullable;
import org.tickwood.wiring.Fault;

/** Why something cannot be saved or restored, with its place. */
public final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  private final String message;

  Refusal(String message, @Nullable Throwable cause) {
    super(message, cause);
    this.message = message;
  }

  /** What the engine has refused speaks for itself. What a user's code has thrown is the cause. */
  static Refusal of(String place, RuntimeException thrown) {
    return thrown instanceof Fault
        ? new Refusal(place + ": " + thrown.getMessage(), null)
        : new Refusal(place + ": " + thrown, thrown);
  }

  @Override
  public String getMessage() {
    return message;
  }
}
