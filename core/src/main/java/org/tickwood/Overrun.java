package org.tickwood;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.tickwood.plan.PlanNode;

/**
 * A tick that took longer than its runner's period.
 *
 * @param slowest the few nodes that took most of it, each without its children, slowest first.
 *     Nodes are timed in the first tick of a run, and for a while after each overrun. For any other
 *     tick this is empty
 */
public record Overrun(long tick, Duration took, Duration period, List<NodeTime> slowest) {
  /** How long one node took in that tick. */
  public record NodeTime(PlanNode node, Duration took) {
    @Override
    public String toString() {
      return node + " at " + node.span() + " " + millis(took);
    }
  }

  @Override
  public String toString() {
    return "tick "
        + tick
        + " took "
        + millis(took)
        + " of a period of "
        + millis(period)
        + (slowest.isEmpty()
            ? "; its nodes were not timed, but those of the next ticks are"
            : slowest.stream()
                .map(NodeTime::toString)
                .collect(Collectors.joining(", ", "; slowest: ", "")));
  }

  private static String millis(Duration time) {
    return String.format(Locale.ROOT, "%.1f ms", time.toNanos() / 1e6);
  }
}
