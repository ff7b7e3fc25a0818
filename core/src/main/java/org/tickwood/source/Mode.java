package org.tickwood.source;

/** Whether Tickwood enforces its promises or predicts BehaviorTree.CPP. */
public enum Mode {
  /** A tree that breaks a promise is refused. */
  DEFAULT,
  /** Trees run as in BehaviorTree.CPP: refusals become findings, and our attributes only inform. */
  COMPAT
}
