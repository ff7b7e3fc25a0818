package org.tickwood.script;

/** A script that cannot be read. */
public final class ScriptSyntaxException extends Exception {
  private static final long serialVersionUID = 1;

  private final int offset;
  private final boolean pastLimit;

  ScriptSyntaxException(String message, int offset) {
    this(message, offset, false);
  }

  ScriptSyntaxException(String message, int offset, boolean pastLimit) {
    super(message, null, false, false);
    this.offset = offset;
    this.pastLimit = pastLimit;
  }

  /** Where in the script's text the fault is. */
  public int offset() {
    return offset;
  }

  /** Whether the script is too deeply nested, rather than wrong. */
  public boolean isPastLimit() {
    return pastLimit;
  }
}
