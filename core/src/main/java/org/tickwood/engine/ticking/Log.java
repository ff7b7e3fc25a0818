package org.tickwood.engine.ticking;

import org.jspecify.annotations.Nullable;

/** Where trouble goes that has no caller to be thrown to. */
public final class Log {
  private Log() {}

  /** True for the 1st, 2nd, 4th, 8th time and so on, so that lasting trouble fills no log. */
  public static boolean isWorthRepeating(long count) {
    return Long.bitCount(count) == 1;
  }

  public static void warn(String message, @Nullable Throwable cause) {
    System.getLogger("org.tickwood").log(System.Logger.Level.WARNING, message, cause);
  }
}
