package org.tickwood.plan;

/** The scripts that any node may carry. Pre-conditions are tested in this order. */
public enum Hook {
  FAILURE_IF("_failureIf"),
  SUCCESS_IF("_successIf"),
  SKIP_IF("_skipIf"),
  WHILE("_while"),
  ON_SUCCESS("_onSuccess"),
  ON_FAILURE("_onFailure"),
  POST("_post"),
  ON_HALTED("_onHalted");

  private final String attribute;

  Hook(String attribute) {
    this.attribute = attribute;
  }

  public String attribute() {
    return attribute;
  }

  public boolean isPrecondition() {
    return compareTo(WHILE) <= 0;
  }
}
