package org.tickwood.check;

import java.util.function.Consumer;
import org.tickwood.analysis.Citations;
import org.tickwood.analysis.ConflictHarm;
import org.tickwood.analysis.KeyUpdate;
import org.tickwood.plan.Isolation;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Sharing;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;

/** Finds keys that one child of a Parallel writes and another reads or writes. */
public final class ParallelConflicts {
  public static final RuleInfo WRITE_WRITE =
      new RuleInfo(
          "parallel-write-write",
          "Two children of a Parallel write the same key, so one of the values is lost."
              + " With `_isolation=\"snapshot\"`, `_merge` can combine the values, unless a"
              + " child computes its value from the key's old one.");

  public static final RuleInfo READ_WRITE =
      new RuleInfo(
          "parallel-read-write",
          "One child of a Parallel reads a key that another child writes. The order of"
              + " the children then decides whether the reader gets this tick's value or the"
              + " previous tick's.");

  private static final String CHOICE = "do one of these: ";
  private static final String IN_ORDER =
      "put the children in a Sequence; or write _isolation=\"ordered\" if left to right is meant";
  private static final String APART = "use separate keys; " + IN_ORDER;

  private final Mode mode;
  private final KeyIndex index;
  private final Consumer<Finding> report;

  ParallelConflicts(Mode mode, KeyIndex index, Consumer<Finding> report) {
    this.mode = mode;
    this.index = index;
    this.report = report;
  }

  void check(Sharing sharing) {
    Isolation isolation = sharing.parallel().isolation();
    if (sharing.isWriteWrite()) {
      if (!isolation.isSnapshot() || !isolation.merges().containsKey(sharing.key())) {
        reportWriters(sharing);
      } else if (mode == Mode.COMPAT) {
        reportUnmerged(sharing);
      } else {
        checkUpdates(sharing);
      }
    }
    if (sharing.isReadWrite() && !isolation.isSnapshot()) {
      reportReaders(sharing);
    } else if (sharing.isReadWrite() && mode == Mode.COMPAT) {
      reportUnbuffered(sharing);
    }
  }

  private void reportUnmerged(Sharing sharing) {
    ConflictHarm harm = ConflictHarm.ofWriters(sharing, index);
    String message =
        withoutSnapshot(sharing, "the last child to write '" + sharing.name() + "' wins", harm);
    report.accept(
        writers(sharing)
            .in(WRITE_WRITE, harm.gradeDespiteSnapshot(), message)
            .suggesting(CHOICE + APART));
  }

  private void reportUnbuffered(Sharing sharing) {
    ConflictHarm harm = ConflictHarm.ofReaders(sharing, index);
    String message =
        withoutSnapshot(
            sharing,
            "the order of the children decides which value of '"
                + sharing.name()
                + "' a child reads",
            harm);
    report.accept(
        writersAndReaders(sharing)
            .in(READ_WRITE, harm.gradeDespiteSnapshot(), message)
            .suggesting(CHOICE + APART));
  }

  private static String withoutSnapshot(Sharing sharing, String outcome, ConflictHarm harm) {
    return "BehaviorTree.CPP ignores _isolation=\"snapshot\" on %s, so %s%s"
        .formatted(sharing.parallel(), outcome, harm.aside());
  }

  private static Citations writers(Sharing sharing) {
    return new Citations(sharing).add(sharing.writers(), Sharing.Part::writes);
  }

  private static Citations writersAndReaders(Sharing sharing) {
    return writers(sharing).add(sharing.exposedReaders(), Sharing.Part::reads);
  }

  private void reportWriters(Sharing sharing) {
    String name = sharing.name();
    String merge = "_merge=\"" + name + ":mean\" (or min, max, equal, or a registered function)";
    boolean snapshot = sharing.parallel().isolation().isSnapshot();
    ConflictHarm harm = ConflictHarm.ofWriters(sharing, index);
    String message =
        sharing.writers().size()
            + " children of "
            + sharing.parallel()
            + " write '"
            + name
            + (snapshot ? "' and it has no merge" : "'")
            + ", so the last to write wins and the other values are lost"
            + harm.aside();
    String mends =
        snapshot && mode != Mode.COMPAT
            ? "add " + merge + "; or give each child its own key"
            : (harm == ConflictHarm.UNREAD ? "leave the outputs unwired; " : "")
                + "give each child its own key; "
                + unlessCompat("combine the values with _isolation=\"snapshot\" " + merge + "; ")
                + IN_ORDER;
    report.accept(
        writers(sharing).in(WRITE_WRITE, harm.grade(), message).suggesting(CHOICE + mends));
  }

  private void reportReaders(Sharing sharing) {
    ConflictHarm harm = ConflictHarm.ofReaders(sharing, index);
    String message =
        "one child of "
            + sharing.parallel()
            + " reads '"
            + sharing.name()
            + "' while another writes it, so the order of the children decides which value it gets"
            + harm.aside();
    String snapshot =
        "write _isolation=\"snapshot\" to give every child the value from the start of the tick; ";
    report.accept(
        writersAndReaders(sharing)
            .in(READ_WRITE, harm.grade(), message)
            .suggesting(CHOICE + unlessCompat(snapshot) + APART));
  }

  private String unlessCompat(String mend) {
    return mode == Mode.COMPAT ? "" : mend;
  }

  private void checkUpdates(Sharing sharing) {
    sharing.writers().stream()
        .flatMap(part -> KeyUpdate.firstIn(part, sharing.key(), index).stream())
        .findFirst()
        .ifPresent(update -> reportUpdate(sharing, update));
  }

  private void reportUpdate(Sharing sharing, KeyUpdate update) {
    String message =
        ("a child of %s computes '%s' from its old value while another writes it too; a merge"
                + " combines values and not changes, so one update would be lost")
            .formatted(sharing.parallel(), sharing.name());
    report.accept(
        new Citations(sharing)
            .add(update.read())
            .add(update.write())
            .in(WRITE_WRITE, Grade.REFUSED, message)
            .suggesting(
                CHOICE
                    + "let each child update its own key, and combine them after the Parallel; "
                    + IN_ORDER));
  }
}
