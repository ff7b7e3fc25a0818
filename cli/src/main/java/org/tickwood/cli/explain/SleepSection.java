package org.tickwood.cli.explain;

import org.tickwood.analysis.Wakefulness;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Prover;

/** Whether an instance of the tree can sleep, and the nodes that keep it awake. */
final class SleepSection implements Section {
  @Override
  public void print(Prover prover, Page page) {
    Wakefulness wakefulness = new Wakefulness(prover);
    page.heading(
        wakefulness.keepsAwake(prover.plan().root())
            ? "Sleeping: never, so no tick can be skipped"
            : "Sleeping: possible, so ticks can be skipped while no node that keeps the"
                + " tree awake is in use");
    for (PlanNode node : wakefulness.causes()) {
      page.line(1, page.describe(node) + " keeps it awake: " + wakefulness.reason(node));
    }
  }
}
