package org.tickwood.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tickwood.model.Kind;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Guard;
import org.tickwood.prove.Run;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Puts what the prover has found into words. */
public final class RunStory {
  private static final int MOST_TICKS = 4;
  private static final int MOST_STEPS_A_TICK = 8;

  private RunStory() {}

  /**
   * Such as "tick 2: Stop succeeds, Brake fails, Drive starts". A long run is told from its end.
   */
  public static String of(Run run) {
    Map<Integer, List<String>> ticks = new LinkedHashMap<>();
    run.steps()
        .forEach(
            step ->
                ticks
                    .computeIfAbsent(step.tick(), first -> new ArrayList<>())
                    .add(step.toString()));
    List<String> told = new ArrayList<>();
    ticks.forEach(
        (tick, steps) ->
            told.add("tick " + tick + ": " + String.join(", ", last(steps, MOST_STEPS_A_TICK))));
    return String.join("; ", last(told, MOST_TICKS));
  }

  private static List<String> last(List<String> all, int most) {
    return all.size() <= most
        ? all
        : Stream.concat(Stream.of("..."), all.stream().skip(all.size() - most + 1L)).toList();
  }

  /** The node of the last step. */
  public static PlanNode culprit(Run run) {
    return run.steps().get(run.steps().size() - 1).node();
  }

  /** A finding at a use of a condition: an error for a safety one, and a warning for a live one. */
  public static Finding about(Guard guard, RuleInfo rule, String problem) {
    Kind kind = guard.use().evaluation().kind();
    return rule.at(
        guard.use().span(),
        kind == Kind.SAFETY ? Grade.REFUSED_HARMFUL : Grade.WARNING,
        "the " + kind + " condition " + guard.use() + " " + problem);
  }
}
