package org.tickwood.check;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.tickwood.analysis.RunStory;
import org.tickwood.analysis.StoredValues;
import org.tickwood.model.Habit;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Freshness;
import org.tickwood.prove.QuickSearches;
import org.tickwood.prove.Result;
import org.tickwood.prove.Run;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds runs in which a node goes on with a value that was not meant for this time. */
public final class StaleRead {
  public static final RuleInfo RULE =
      new RuleInfo(
          "stale-read",
          "A node can read an out-of-date value. Either the node that should have"
              + " written the key has just failed, or a subtree runs again and finds the"
              + " value from its last run instead of the literal on its SubTree tag.");

  private StaleRead() {}

  static Optional<Finding> of(
      QuickSearches.Reads reads, QuickSearches searches, StoredValues stores) {
    return afterFailure(reads, searches, stores).or(() -> fromEarlierRun(reads, searches, stores));
  }

  private static Optional<Finding> afterFailure(
      QuickSearches.Reads reads, QuickSearches searches, StoredValues stores) {
    QuickSearches.Reads left = reads;
    while (!left.needs().isEmpty()
        && !left.producers().isEmpty()
        && searches.searchRead(left, Freshness.LEFT_BY_FAILURE) instanceof Result.Found found) {
      PlanNode reader = RunStory.culprit(found.run());
      // A node that is reached only after the failure is there to deal with it.
      if (searches.searchRead(reads.by(reader), Freshness.FRESH) instanceof Result.Found) {
        Finding finding = failed(reads.by(reader), found.run(), stores);
        return Optional.of(searches.evidence().keep(found.run(), finding));
      }
      left = left.without(reader);
    }
    return Optional.empty();
  }

  private static Finding failed(QuickSearches.Reads reads, Run run, StoredValues stores) {
    Access read = reads.needs().get(0);
    PlanNode writer =
        run.steps().stream()
            .filter(
                step -> step.deed() == Run.Deed.FAILS && reads.producers().contains(step.node()))
            .reduce((earlier, later) -> later)
            .orElseThrow()
            .node();
    String message =
        ("%s reads '%s' even if %s has failed to write it, and then gets an old value"
                + " or none, as in this run: %s")
            .formatted(read.node(), read.name(), writer, RunStory.of(run));
    // What another node has written before it may be meant to stand in.
    boolean isOnlySource = stores.into(reads.key()).get(0).node().equals(writer);
    // A reactive node is often meant to search until the writer succeeds, with a search that never
    // ends.
    boolean isAwaited = Objects.requireNonNull(writer.parent()).has(Habit.REACTIVE);
    return RULE.at(read.span(), isOnlySource && !isAwaited ? Grade.WARNING : Grade.NOTE, message)
        .about(read.name())
        .with(List.of(new Finding.Remark(writer.span(), "this may fail")))
        .suggesting(
            "put the writer and the reader in one Sequence, or store a default value"
                + " after the failure");
  }

  private static Optional<Finding> fromEarlierRun(
      QuickSearches.Reads reads, QuickSearches searches, StoredValues stores) {
    Key key = reads.key();
    PlanNode owner = key.scope().owner();
    if (owner == null
        || key.initialValue() == null
        || !reads.testers().isEmpty()
        || !(searches.searchRead(reads, Freshness.LEFT_BY_EARLIER_RUN)
            instanceof Result.Found found)) {
      return Optional.empty();
    }
    Access read = reads.by(RunStory.culprit(found.run())).needs().get(0);
    String message =
        ("when %s runs again, %s finds the last run's value in '%s', not the %s that"
                + " the SubTree tag gives")
            .formatted(owner, read.node(), read.name(), key.initialValue());
    return Optional.of(
        searches
            .evidence()
            .keep(found.run(), RULE.at(read.span(), Grade.WARNING, message))
            .about(read.name())
            .with(
                stores.into(key).stream()
                    .limit(2)
                    .flatMap(store -> store.remarks().stream())
                    .toList())
            .suggesting(
                "a literal on a SubTree tag is stored only once, when the tree is loaded."
                    + " Copy it to another key at the start of the subtree, and change that key"
                    + " instead"));
  }
}
