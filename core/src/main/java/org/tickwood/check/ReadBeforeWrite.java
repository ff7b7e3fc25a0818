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
          "A node can read a key before any node that writes it has been ticked. The"
              + " first time, it finds no value. Later, it finds one that is left over from"
              + " an earlier run of the tree.");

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
            : "%s can read '%s' before anything has written it, as in this run: %s"
                .formatted(read.node(), read.name(), RunStory.of(found.run()));
    String mend =
        isAlways
            ? "write the key before this node is ticked"
            : "write the key on that path too, or give it an initial value";
    return Optional.of(
        searches
            .evidence()
            .keep(found.run(), RULE.at(read.span(), isSure ? Grade.WARNING : Grade.NOTE, message))
            .about(read.name())
            .with(writes.get(0).remarks())
            .suggesting(
                isInRoot
                    ? mend
                        + ". If your application sets it, list it under \"host_keys\" in .tickwood.json"
                    : mend));
  }
}
