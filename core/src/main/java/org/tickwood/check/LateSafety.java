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
          "A safety condition under a snapshot Parallel reads a key that another child writes, so"
              + " it learns of a danger one tick after that child did.");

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
        "under the snapshot of %s, the safety condition %s sees a new '%s' one tick late"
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
                "move the writer in front of the condition, in its ReactiveSequence; or have the"
                    + " host write the key between ticks"));
  }
}
