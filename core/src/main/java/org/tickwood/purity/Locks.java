package org.tickwood.purity;

import org.jspecify.annotations.Nullable;

/** Reading under a lock is harmless. Taking one for good, or giving up another's, is not. */
final class Locks {
  private @Nullable Site acquired;
  private @Nullable Site released;

  void acquire(Site site) {
    acquired = site;
  }

  void release(Site site) {
    released = site;
  }

  void judge(Evidence evidence) {
    if (acquired != null && released == null) {
      if (evidence.verdict().level() != Verdict.Level.UNPROVEN) {
        evidence.effect(acquired, "takes a lock and never releases it");
      }
    } else if (acquired == null && released != null) {
      evidence.effect(released, "releases a lock that it did not take");
    }
  }
}
