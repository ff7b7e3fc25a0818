package org.tickwood.cpp.syntax;

/** Says that reading has passed a limit. The message completes "this is not read, since ...". */
public final class Unreadable extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Unreadable(String reason) {
    super(reason, null, false, false);
  }
}
