package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import org.tickwood.analysis.Citations;
import org.tickwood.analysis.ConflictHarm;
import org.tickwood.plan.internal.Sharing;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds safety conditions from which a snapshot hides a sibling's write. */
public final class LateSafety {
  public static final RuleInfo RULE =
      new RuleInfo(
          "safety-one-tick-late",
          "A safety condition reads a key that another child of its Parallel writes,"
              + " and the Parallel has `_isolation=\"snapshot\"`. Each child then sees the"
              + " values from the start of the tick, so the condition learns of a danger one"
              + " tick late.");

  private LateSafety() {}

  static void check(Sharing sharing, Consumer<Finding> report) {
    if (!sharing.parallel().isolation().isSnapshot()) {
      return;
    }
    List<Sharing.Part> late =
        sharing.exposedReaders().stream()
            .filter(part -> !ConflictHarm.safetyReads(part).isEmpty())
            .toList();
    if (late.isEmpty()) {
      return;
    }
    String message =
        ("%s gives its children the values from the start of the tick"
                + " (_isolation=\"snapshot\"), so the safety condition %s sees a new '%s' one"
                + " tick late")
            .formatted(
                sharing.parallel(),
                ConflictHarm.safetyReads(late.get(0)).get(0).node(),
                sharing.name());
    report.accept(
        new Citations(sharing)
            .add(late, ConflictHarm::safetyReads)
            .add(sharing.writers(), Sharing.Part::writes)
            .in(RULE, Grade.WARNING, message)
            .suggesting(
                "move the node that writes the key in front of the condition, in the same"
                    + " ReactiveSequence, or have your application write the key between ticks"));
  }
}
