package org.tickwood.engine.ticking;

import org.jspecify.annotations.Nullable;

/** Where trouble goes that has no caller to be thrown to. */
public final class Log {
  private Log() {}

  public static void warn(String message, @Nullable Throwable cause) {
    System.getLogger("org.tickwood").log(System.Logger.Level.WARNING, message, cause);
  }
}
