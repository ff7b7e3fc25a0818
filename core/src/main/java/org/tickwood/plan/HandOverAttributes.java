package org.tickwood.plan;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.NodeModel;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Grade;
import org.tickwood.tree.Attribute;

/** Reads {@code _claims}, {@code _stop_ms} and {@code _waits} of one node. */
record HandOverAttributes(Draft draft, PlanNode node) {
  static final long DEFAULT_STOP_MILLIS = 5_000;

  /** A node without attributes of its own still has its model's claims and its parent's waiting. */
  void read(boolean hasAttributes) {
    PlanNode parent = node.parent();
    node.claims = node.model().claims();
    node.waits = parent != null && parent.waits;
    node.neverWaits = parent != null && parent.neverWaits;
    if (hasAttributes) {
      readClaims(ofAction(Attributes.CLAIMS));
      readStopTime(ofAction(Attributes.STOP_MS));
      readWaits(node.written().attribute(Attributes.WAITS));
    }
  }

  private @Nullable Attribute ofAction(String name) {
    Attribute attribute = node.written().attribute(name);
    if (attribute == null || node.model().category() == Category.ACTION) {
      return attribute;
    }
    draft.reportBad(
        attribute,
        name + " is for actions, and " + node + " is none, so the attribute would have no effect",
        "move it to an action");
    return null;
  }

  private void readClaims(@Nullable Attribute attribute) {
    if (attribute == null) {
      return;
    }
    List<String> added = Attributes.items(attribute.value());
    if (added.isEmpty() || !added.stream().allMatch(NodeModel::isClaim)) {
      draft.reportBad(
          attribute,
          "_claims is '" + attribute.value() + "', which is not a list of resource names",
          "list what it commands, as in \"wheels;arm\". Two actions that list the same"
              + " resource never run at once");
    } else {
      node.claims = Stream.concat(node.claims.stream(), added.stream()).distinct().toList();
    }
  }

  private void readStopTime(@Nullable Attribute attribute) {
    long millis = draft.millis(attribute);
    if (millis != Evaluation.NONE) {
      node.stopMillis = millis;
      if (attribute != null && node.has(Habit.INSTANT)) {
        String problem =
            "_stop_ms has no effect on %s, which never returns RUNNING and so is never halted";
        draft.report(
            PlanRules.BAD_ATTRIBUTE
                .at(attribute.span(), Grade.WARNING, problem.formatted(node))
                .suggesting("remove it, or move it to the action that takes time to stop"));
      }
    }
  }

  private void readWaits(@Nullable Attribute attribute) {
    if (attribute == null) {
      return;
    }
    String value = attribute.value().strip();
    node.waits = value.equals("true");
    node.neverWaits = value.equals("false");
    if (!node.waits && !node.neverWaits) {
      draft.reportBad(
          attribute,
          "_waits is '" + attribute.value() + "', which is not a boolean",
          "write true or false");
    } else if (node.waits && !mayHoldLongAction()) {
      draft.reportBad(
          attribute,
          "only a long action can wait, and "
              + node
              + " is not known to be one. A long action is one that is declared to return"
              + " RUNNING for several ticks",
          "move _waits to a long action or to a node above one, or give the action's model _habits=\"long\"");
    }
  }

  /** A node without a model may have code, or a model elsewhere, that makes it long. */
  private boolean mayHoldLongAction() {
    Category category = node.model().category();
    return category == Category.ACTION
        ? node.has(Habit.LONG) || node.origin() == PlanNode.Origin.UNKNOWN
        : !node.isCondition();
  }
}
