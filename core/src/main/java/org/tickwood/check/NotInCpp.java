package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;

/** In compat mode, points out what a tree asks for that BehaviorTree.CPP will not do. */
public final class NotInCpp implements Check {
  public static final RuleInfo IGNORED =
      new RuleInfo(
          "ignored-attribute",
          "With `--compat`: one of Tickwood's own attributes asks for something that"
              + " BehaviorTree.CPP does not do, such as caching a result, evaluating on"
              + " another thread, or isolating the children of a Parallel. The checker still"
              + " uses the attribute, but the robot ignores it.");

  public static final RuleInfo MISSING =
      new RuleInfo(
          "not-in-btcpp",
          "With `--compat`: the tree uses Tickwood's `AllOf` or `AnyOf`, or one of its game nodes."
              + " BehaviorTree.CPP does not have these nodes, and will not load the tree.");

  /** The others have no meaning without one of these. */
  private static final List<String> SKIPPING =
      List.of(Attributes.CACHE_MS, Attributes.CACHE_ON, Attributes.ASYNC_MS);

  NotInCpp() {}

  @Override
  public void run(Plan plan, Mode mode, Consumer<Finding> report) {
    if (mode != Mode.COMPAT) {
      return;
    }
    for (PlanNode node : plan.nodes()) {
      if (node.has(Habit.AGGREGATES) && node.origin() == PlanNode.Origin.BUILT_IN) {
        report.accept(missing(node));
      }
      if (node.origin() == PlanNode.Origin.BUILT_IN
          && plan.vocabulary().gameNodes().contains(node.model().id())) {
        report.accept(
            missing(node)
                .suggesting(
                    "it is one of Tickwood's game nodes; for a C++ node of this name, leave the"
                        + " game nodes off"));
      }
      for (Attribute attribute : node.written().attributes()) {
        String instead = instead(node, attribute);
        if (instead != null) {
          report.accept(ignored(attribute.span(), attribute.name() + " of " + node, instead));
        }
      }
      NodeModel model = node.model();
      if (allowsSkipping(model.kind()) && !model.span().equals(Span.NOWHERE)) {
        report.accept(
            ignored(
                model.span(),
                Attributes.KIND + " of " + model.id(),
                "the condition is evaluated whenever it is ticked"));
      }
    }
  }

  /** What happens instead; null if the attribute asks for nothing that would not happen anyway. */
  private static @Nullable String instead(PlanNode node, Attribute attribute) {
    String name = attribute.name();
    if (name.equals(Attributes.ISOLATION) && node.isolation().isSnapshot()) {
      return "its children run left to right on one blackboard, and nothing is merged";
    }
    if (name.equals(Attributes.STOP_MS) || (name.equals(Attributes.WAITS) && node.waits())) {
      return "no action waits for another to stop";
    }
    boolean skips =
        SKIPPING.contains(name)
            || (name.equals(Attributes.KIND) && allowsSkipping(node.evaluation().kind()));
    return skips ? "the condition is evaluated whenever it is ticked" : null;
  }

  private static boolean allowsSkipping(Kind kind) {
    return Kind.UNSPECIFIED.isStricterThan(kind);
  }

  private static Finding ignored(Span at, String subject, String instead) {
    return IGNORED
        .at(
            at,
            Grade.WARNING,
            subject
                + " is used by the checker, but BehaviorTree.CPP and --compat ignore it when"
                + " they run the tree: "
                + instead)
        .suggesting("make sure that the tree also behaves correctly without this attribute");
  }

  private static Finding missing(PlanNode node) {
    return MISSING
        .at(
            node.span(),
            Grade.REFUSED_HARMFUL,
            "BehaviorTree.CPP lacks " + node.model().id() + ", and will not load this tree")
        .suggesting("write " + (node.has(Habit.ADVANCES_ON_SUCCESS) ? "Sequence" : "Fallback"));
  }
}
