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

  /** What was found at one place, as a phrase whose subject is the condition. */
  record Note(Site site, String reason) {}

  /** The first effect and the first doubt in one call, and in all that it calls. */
  static final class Scope {
    @Nullable Note effect;
    @Nullable Note doubt;
  }

  private final Scope whole = new Scope();
  private Scope scope = whole;
  private @Nullable Note firstRead;
  private @Nullable Note exhausted;
  private int steps;
  private boolean judges = true;
  private boolean hasGuessed;

  /** For an analysis that only follows objects, and so goes on past an effect. */
  static Evidence ofNoVerdict() {
    Evidence evidence = new Evidence();
    evidence.judges = false;
    return evidence;
  }

  boolean judges() {
    return judges;
  }

  /** Whether the verdict might be another if look-alike lambdas could be told apart. */
  boolean hasGuessed() {
    return hasGuessed && whole.effect == null && !isComplete();
  }

  Verdict verdict() {
    if (whole.effect != null) {
      return verdict(Level.EFFECT, whole.effect, null);
    }
    Verdict read = firstRead == null ? null : verdict(Level.READS_OUTSIDE_STATE, firstRead, null);
    Note doubt = whole.doubt == null ? exhausted : whole.doubt;
    if (doubt != null) {
      return verdict(Level.UNPROVEN, doubt, read);
    }
    return read == null ? new Verdict(Level.PURE, "depends on its inputs alone", List.of()) : read;
  }

  private static Verdict verdict(Level level, Note note, @Nullable Verdict alsoReads) {
    return new Verdict(level, note.reason(), note.site().chain(), alsoReads);
  }

  /** Whether all the code that is called could be read. */
  boolean isComplete() {
    return whole.doubt == null && exhausted == null;
  }

  /** Notes what follows in another scope. Returns the scope that was in use. */
  Scope switchTo(Scope next) {
    Scope before = scope;
    scope = next;
    return before;
  }

  /** What was found in a call counts for its caller. */
  void adopt(Scope inner) {
    scope.effect = scope.effect == null ? inner.effect : scope.effect;
    scope.doubt = scope.doubt == null ? inner.doubt : scope.doubt;
  }

  void outside(Site site, String reason) {
    if (firstRead == null && !site.guessed()) {
      firstRead = new Note(site, reason);
    } else if (firstRead == null) {
      unproven(site, AMBIGUOUS + reason);
    }
  }

  void unproven(Site site, String reason) {
    if (scope.doubt == null) {
      scope.doubt = new Note(site, reason);
    }
  }

  void effect(Site site, String reason) {
    if (site.guessed()) {
      unproven(site, AMBIGUOUS + reason);
    } else if (scope.effect == null) {
      scope.effect = new Note(site, reason);
    }
  }

  /** Printing or logging. Deep inside a library, it is as a rule a complaint that never comes. */
  void message(Site site, String reason) {
    if (site.framesInLibraries() > FACADE_FRAMES) {
      unproven(site, reason + ", but only deep inside a library");
    } else {
      effect(site, reason);
    }
  }

  /** Counts a unit of work. Returns false once there is no point in going on. */
  boolean step(Site site) {
    hasGuessed |= site.guessed();
    if (++steps > MOST_STEPS && exhausted == null) {
      exhausted = new Note(site, "calls more code than the verifier reads for one condition");
    }
    return !isSettled();
  }

  boolean isSettled() {
    return exhausted != null || (judges && scope.effect != null);
  }
}
