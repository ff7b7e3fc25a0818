package org.tickwood.purity.bytecode;

import org.tickwood.purity.Verdict;

/** A verdict, and which {@link Arrival}s could change it. Any thread may use it. */
public final class Examination {
  private final Verdict verdict;
  private final boolean awaitsAgent;
  private final boolean awaitsInputs;
  final Probes probes;

  Examination(Analysis done, Verdict verdict) {
    this.verdict = verdict;
    this.awaitsAgent =
        done.awaitsAgent || (done.usesAgent && verdict.level() == Verdict.Level.UNPROVEN);
    this.awaitsInputs = done.awaitsInputs;
    this.probes = done.live.probes();
  }

  public Verdict verdict() {
    return verdict;
  }

  /** Whether the condition must be verified again for the real agent. */
  public boolean awaitsAgent() {
    return awaitsAgent;
  }

  /** Whether the condition must be verified again for each new class of an input. */
  public boolean awaitsInputs() {
    return awaitsInputs;
  }

  /** Whether what was found for one agent is true of another, whose parts have the same classes. */
  public boolean holdsFor(Object agent) {
    return probes.matchArrival(agent);
  }
}
