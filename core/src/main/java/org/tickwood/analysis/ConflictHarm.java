package org.tickwood.analysis;

import java.util.List;
import java.util.stream.Stream;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.PortModel;
import org.tickwood.model.Status;
import org.tickwood.plan.Access;
import org.tickwood.plan.Hook;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Sharing;
import org.tickwood.source.Grade;

/** How much a conflict matters on a robot that runs the tree as it stands. */
public enum ConflictHarm {
  UNREAD(Grade.REFUSED_HARMLESS, "; no node reads the key, so this does little harm"),
  EXCLUSIVE(
      Grade.REFUSED_HARMLESS,
      "; their guards exclude each other, so they should not use the key in the same tick"),
  HAND_OVER(Grade.REFUSED_HARMLESS, "; its readers wait for it, as in a deliberate hand-over"),
  ONE_TICK(Grade.REFUSED, ""),
  TORN(Grade.REFUSED_HARMFUL, "; readers before and after the writer disagree within one tick"),
  SAFETY(Grade.REFUSED_HARMFUL, "; a safety condition is among the readers"),
  LOST(Grade.REFUSED_HARMFUL, "");

  private final Grade grade;
  private final String aside;

  ConflictHarm(Grade grade, String aside) {
    this.grade = grade;
    this.aside = aside;
  }

  public Grade grade() {
    return grade;
  }

  /** In compat mode. The tree says how to resolve the conflict, so it is no error. */
  public Grade gradeDespiteSnapshot() {
    return grade == Grade.REFUSED_HARMLESS ? Grade.NOTE : Grade.WARNING;
  }

  /** The reason for the grade, to end a message with. */
  public String aside() {
    return aside;
  }

  public static ConflictHarm ofWriters(Sharing sharing, KeyIndex index) {
    if (!index.mayBeRead(sharing.key())) {
      return UNREAD;
    }
    if (new ExclusiveGuards(sharing, index).keepWritesApartFrom(Sharing.Part::writes)) {
      return EXCLUSIVE;
    }
    // One child raises a flag, and the other waits for it and lowers it.
    boolean handshake =
        sharing.writers().stream().anyMatch(ConflictHarm::waits)
            && sharing.exposedReaders().stream().allMatch(ConflictHarm::waits);
    return handshake ? HAND_OVER : LOST;
  }

  public static ConflictHarm ofReaders(Sharing sharing, KeyIndex index) {
    List<Sharing.Part> readers = sharing.exposedReaders();
    if (new ExclusiveGuards(sharing, index).keepWritesApartFrom(Sharing.Part::reads)) {
      return EXCLUSIVE;
    }
    if (readers.stream().anyMatch(part -> !safetyReads(part).isEmpty())) {
      return SAFETY;
    }
    if (readers.stream().allMatch(ConflictHarm::waits)) {
      return HAND_OVER;
    }
    int first = readers.get(0).child().position();
    int last = readers.get(readers.size() - 1).child().position();
    boolean between =
        sharing.writers().stream()
            .map(writer -> writer.child().position())
            .anyMatch(position -> position > first && position < last);
    return between ? TORN : ONE_TICK;
  }

  public static List<Access> safetyReads(Sharing.Part part) {
    return part.reads().stream()
        .filter(read -> read.node().evaluation().kind() == Kind.SAFETY)
        .toList();
  }

  /** Whether a child asks about the key again and again, so that a late value only delays it. */
  private static boolean waits(Sharing.Part part) {
    return part.reads().stream().anyMatch(read -> polls(read, part.child()));
  }

  private static boolean polls(Access read, PlanNode child) {
    PlanNode node = read.node();
    Wire wire = node.wire(read.via());
    if (read.via().equals(Hook.WHILE.attribute())
        || (wire != null && wire.port().role() == PortModel.Role.WATCHED_KEY)) {
      return true;
    }
    if (!node.isCondition() && !read.isInGuard()) {
      return false;
    }
    // A Parallel asks a skipped child again in every tick, and so does a gate that gives RUNNING.
    boolean holdsBack =
        (node.equals(child) && read.via().equals(Hook.SKIP_IF.attribute()))
            || node.wires().stream()
                .anyMatch(
                    other ->
                        other.type().javaType() == Status.class
                            && ValueType.toStored(Status.RUNNING).equals(other.literal()));
    return holdsBack
        || Stream.of(Habit.REPEATS, Habit.REACTIVE)
            .map(node::enclosing)
            .anyMatch(loop -> loop != null && child.contains(loop));
  }
}
