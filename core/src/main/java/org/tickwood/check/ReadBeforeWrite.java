package org.tickwood.check;

import java.util.List;
import java.util.Optional;
import org.tickwood.analysis.RunStory;
import org.tickwood.analysis.StoredValue;
import org.tickwood.analysis.StoredValues;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.prove.Freshness;
import org.tickwood.prove.QuickSearches;
import org.tickwood.prove.Result;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds runs in which a node reads a key that the tree writes only later, or on another path. */
public final class ReadBeforeWrite {
  public static final RuleInfo RULE =
      new RuleInfo(
          "read-before-write",
          "There is a run in which a node reads a key before any of its writers has been ticked. The first time it finds no value, and later one that is left from an earlier run.");

  private ReadBeforeWrite() {}

  static Optional<Finding> of(
      QuickSearches.Reads reads, QuickSearches searches, StoredValues stores) {
    Key key = reads.key();
    if (key.initialValue() != null
        || !(searches.searchRead(reads, Freshness.UNWRITTEN) instanceof Result.Found found)) {
      return Optional.empty();
    }
    QuickSearches.Reads own = reads.by(RunStory.culprit(found.run()));
    Access read = own.needs().get(0);
    List<StoredValue> writes = stores.into(key);
    boolean isAlways = searches.searchRead(own, Freshness.FRESH) instanceof Result.None;
    boolean isInRoot = key.scope().owner() == null;
    // The host often gives a first value to what scripts keep, and seldom to what a leaf delivers.
    boolean isSure =
        !isInRoot
            || (isAlways
                && writes.stream().allMatch(write -> reads.producers().contains(write.node())));
    String message =
        isAlways
            ? "%s reads '%s' before anything has written it".formatted(read.node(), read.name())
            : "%s can read '%s' before anything has written it: %s"
                .formatted(read.node(), read.name(), RunStory.of(found.run()));
    String mend =
        isAlways ? "write it first" : "write it on that path too, or give it a first value";
    return Optional.of(
        RULE.at(read.span(), isSure ? Grade.WARNING : Grade.NOTE, message)
            .about(read.name())
            .with(writes.get(0).remarks())
            .suggesting(
                isInRoot ? mend + "; if the host supplies it, list it in host_keys" : mend));
  }
}
