package org.tickwood.model;

/** What a node answers when it is ticked. */
public enum Status {
  SUCCESS,
  FAILURE,
  RUNNING,
  SKIPPED;

  /** SUCCESS for true, FAILURE for false. */
  public static Status of(boolean success) {
    return success ? SUCCESS : FAILURE;
  }
}
