package org.tickwood.purity.bytecode;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.purity.Verdict;
import org.tickwood.purity.Verdict.Level;

/** The worst thing that one analysis has seen so far, and the work that it may still do. */
final class Evidence {
  private static final String AMBIGUOUS =
      "calls one of several lambdas that look alike, and one of them ";
  private static final int MOST_STEPS = 300_000;

  /** A logging facade is no deeper than this. */
  private static final int FACADE_FRAMES = 3;

  private Verdict verdict = new Verdict(Level.PURE, "depends on its inputs alone", List.of());
  private @Nullable Verdict firstRead;
  private @Nullable Verdict firstOverridable;
  private int steps;
  private boolean judges = true;
  private boolean hasGuessed;

  /** For an analysis that only follows objects, and so goes on past an effect. */
  static Evidence ofNoVerdict() {
    Evidence evidence = new Evidence();
    evidence.judges = false;
    return evidence;
  }

  /** Whether the verdict might be another if look-alike lambdas could be told apart. */
  boolean hasGuessed() {
    return hasGuessed && verdict.level() == Level.UNPROVEN;
  }

  /** A possible override is the least of doubts, so it never hides another. */
  Verdict verdict() {
    if (verdict.level() == Level.EFFECT) {
      return verdict;
    }
    Verdict doubt = isComplete() ? firstOverridable : verdict;
    if (doubt == null) {
      return firstRead == null ? verdict : firstRead;
    }
    return new Verdict(Level.UNPROVEN, doubt.reason(), doubt.chain(), firstRead, isComplete());
  }

  /** Whether all the code that is called, as it is declared, could be read. */
  boolean isComplete() {
    return verdict.level() != Level.UNPROVEN;
  }

  void overridable(Site site, Callee callee) {
    if (firstOverridable == null) {
      String reason =
          "calls " + callee + ", which a subclass could override unless you make it final";
      firstOverridable = new Verdict(Level.UNPROVEN, reason, site.chain());
    }
  }

  void outside(Site site, String reason) {
    if (firstRead == null && !site.guessed()) {
      firstRead = new Verdict(Level.READS_OUTSIDE_STATE, reason, site.chain());
    } else if (firstRead == null) {
      unproven(site, AMBIGUOUS + reason);
    }
  }

  void unproven(Site site, String reason) {
    note(Level.UNPROVEN, site, reason);
  }

  void effect(Site site, String reason) {
    if (site.guessed()) {
      unproven(site, AMBIGUOUS + reason);
    } else {
      note(Level.EFFECT, site, reason);
    }
  }

  /** Printing or logging. Deep inside a library, it is as a rule a complaint that never comes. */
  void message(Site site, String reason) {
    if (site.framesInLibraries() > FACADE_FRAMES) {
      unproven(site, reason + ", deep inside a library");
    } else {
      effect(site, reason);
    }
  }

  /** Counts a unit of work. Returns false once there is no point in going on. */
  boolean step(Site site) {
    hasGuessed |= site.guessed();
    if (++steps > MOST_STEPS) {
      unproven(site, "reaches more code than the verifier reads");
    }
    return !isSettled();
  }

  boolean isSettled() {
    return steps > MOST_STEPS || (judges && verdict.level() == Level.EFFECT);
  }

  private void note(Level level, Site site, String reason) {
    if (level.compareTo(verdict.level()) > 0) {
      verdict = new Verdict(level, reason, site.chain());
    }
  }
}
