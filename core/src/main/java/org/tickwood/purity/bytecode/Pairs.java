package org.tickwood.purity.bytecode;

import java.util.HashMap;
import java.util.Map;

/** Calls that are harmless only together with another: lock and unlock, isDone and get. */
final class Pairs {
  private final Map<String, Site> seen = new HashMap<>();

  void note(String step, Site site) {
    seen.putIfAbsent(step, site);
  }

  void judge(Evidence evidence) {
    Site lock = seen.get("lock");
    Site unlock = seen.get("unlock");
    Site await = seen.get("await");
    // Code that could not be read may hold the other half.
    boolean complete = evidence.isComplete();
    if (lock != null && unlock == null && complete) {
      evidence.effect(lock, "takes a lock and never releases it");
    } else if (lock == null && unlock != null && complete) {
      evidence.effect(unlock, "releases a lock that it did not take");
    }
    if (await != null && seen.containsKey("ask")) {
      evidence.unproven(await, "waits for a future unless it is done; getNow never waits");
    } else if (await != null) {
      evidence.effect(await, "waits for a future");
    }
  }
}
