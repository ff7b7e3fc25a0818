package org.tickwood.check;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.plan.Access;
import org.tickwood.plan.Evaluation;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.plan.internal.Reuse;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;

/** Finds results that are kept, or evaluated off the tick thread, although they must not be. */
public final class UnsafeCache implements Check {
  public static final RuleInfo RULE =
      new RuleInfo(
          "unsafe-cache",
          "A condition's result is cached although it can change unnoticed, so the tree"
              + " could act on a result that is no longer true. This applies to a safety or"
              + " live condition, one that depends on earlier ticks or has side effects, a"
              + " `pure` one whose input can change without being written, and one whose"
              + " `_cache_on` key nothing can write.");

  private static final String ASK_ALWAYS =
      "remove it, so that the condition is asked in every tick";

  private static final List<String> KEEPING =
      List.of(Attributes.CACHE_MS, Attributes.CACHE_ON, Attributes.ASYNC_MS);

  UnsafeCache() {}

  @Override
  public void run(Plan plan, Mode mode, Consumer<Finding> report) {
    for (PlanNode node : plan.nodes()) {
      String means = node.isCondition() ? means(node) : null;
      Finding finding = means == null ? judgeWrapper(plan, node) : judge(plan, node, means);
      if (finding != null) {
        report.accept(finding);
      }
    }
    DeadTriggers.check(plan, report);
  }

  /** What would have the condition skipped, as a message names it; null if nothing would. */
  private static @Nullable String means(PlanNode node) {
    Evaluation evaluation = node.evaluation();
    Wire port = Reuse.lifetimePort(node);
    if (evaluation.async() != null) {
      return Attributes.ASYNC_MS;
    } else if (evaluation.hasCacheAttribute()) {
      return evaluation.cacheMillis() == Evaluation.NONE
          ? Attributes.CACHE_ON
          : Attributes.CACHE_MS;
    } else if (port != null && !Objects.equals(port.literal(), 0L)) {
      return Attributes.CACHE_PORT;
    }
    boolean byKind = Reuse.declares(node, Kind.PURE) || Reuse.declares(node, Kind.INVARIANT);
    return byKind ? "the kind " + evaluation.kind() : null;
  }

  private static @Nullable Finding judge(Plan plan, PlanNode node, String means) {
    for (PlanNode part : plan.subtree(node)) {
      String obstacle = obstacle(node, part);
      if (obstacle != null) {
        boolean own = part.equals(node);
        return refusal(
                node,
                means
                    + " would skip "
                    + node
                    + (own ? ", which " : ", whose member " + part + " ")
                    + obstacle
                    + ". The tree would then act on an old result")
            .with(own ? List.of() : List.of(new Finding.Remark(part.span(), "the member")))
            .suggesting(
                !own
                    ? "remove it here, and put it on those members that may be skipped"
                    : means.equals(Attributes.CACHE_PORT) ? "set cache_ms=\"0\"" : ASK_ALWAYS);
      }
    }
    for (Access input : Reuse.inputs(node)) {
      Finding finding = judgeInput(node, input, means);
      if (finding != null) {
        return finding;
      }
    }
    return node.evaluation().kind() == Kind.TIMED ? judgeTimed(node, means) : null;
  }

  /** The attribute has no place there, and moving it to this condition would be no mend. */
  private static @Nullable Finding judgeWrapper(Plan plan, PlanNode node) {
    if (node.children().isEmpty()) {
      return null;
    }
    for (String means : KEEPING) {
      if (node.written().attribute(means) != null) {
        return plan.subtree(node).stream()
            .filter(PlanNode::mustWatch)
            .findFirst()
            .map(
                part ->
                    refusal(
                            node,
                            means
                                + " on "
                                + node
                                + " would skip the "
                                + part.evaluation().kind()
                                + " condition "
                                + part
                                + ", so the tree could act on an old result")
                        .with(List.of(new Finding.Remark(part.span(), "the condition")))
                        .suggesting(ASK_ALWAYS))
            .orElse(null);
      }
    }
    return null;
  }

  private static @Nullable String obstacle(PlanNode node, PlanNode part) {
    Kind kind = part.evaluation().kind();
    if (part.mustWatch()) {
      return "is a " + kind + " condition";
    } else if (part.model().effects() != null && node.evaluation().async() == null) {
      return "has side effects";
    } else if (part.has(Habit.REMEMBERS)) {
      return "answers from what it remembers of earlier ticks";
    }
    // Its _if_stale answer would be kept as if it were a result.
    return !part.equals(node) && part.evaluation().async() != null
        ? "is evaluated off the tick thread"
        : null;
  }

  private static @Nullable Finding judgeInput(PlanNode node, Access input, String means) {
    Key key = input.key();
    if (key == null) {
      return refusal(
              node,
              means
                  + " would skip "
                  + node
                  + ", whose inputs are known only at run time, so Tickwood cannot tell when the"
                  + " cached result is out of date")
          .suggesting("write out what " + input.via() + " names, or " + ASK_ALWAYS);
    }
    boolean trigger = input.via().equals(Attributes.CACHE_ON);
    if (trigger || node.evaluation().async() != null || !Reuse.declares(node, Kind.PURE)) {
      return null;
    }
    Wire wire = input.node().wire(input.via());
    ValueType type = wire == null || wire.type().isOpen() ? key.type() : wire.type();
    boolean isCoded = input.node().origin() == PlanNode.Origin.JAVA;
    String fault = null;
    if (!type.isImmutable()
        || type.isMutablePointer()
        || (wire != null && wire.type().isMutablePointer())) {
      fault = "is a " + type + ", which";
    } else if (isCoded && type.isOpen()) {
      fault = "may hold an object of any class, which";
    }
    return fault == null
        ? null
        : refusal(
                node,
                node
                    + " is pure, but its input '"
                    + input.name()
                    + "' "
                    + fault
                    + " can change without being written. A pure condition is evaluated again only"
                    + " after an input is written, so its result would go out of date")
            .about(input.name())
            .suggesting(
                "give the port an immutable type (Nodes.immutable vouches for a class), or"
                    + " drop the kind and name the triggers with _cache_on. To drop the kind,"
                    + " remove _kind=\"pure\"");
  }

  private static Finding judgeTimed(PlanNode node, String means) {
    long millis = node.evaluation().cacheMillis();
    if (means.equals(Attributes.CACHE_ON) || means.equals(Attributes.ASYNC_MS)) {
      return refusal(node, means + " would skip " + node + ", whose answer changes with time alone")
          .suggesting("use _cache_ms, which bounds how late a change is seen");
    }
    String delay = millis == Evaluation.NONE ? Attributes.CACHE_PORT : millis + " ms";
    return RULE.at(
            node.span(),
            Grade.WARNING,
            "the result of "
                + node
                + " changes with time, and because it is cached, a change is seen up to "
                + delay
                + " late")
        .suggesting("remove the cache, unless that delay does no harm");
  }

  /** BehaviorTree.CPP ignores our attributes, so there it does no harm. */
  private static Finding refusal(PlanNode node, String message) {
    return RULE.at(node.span(), Grade.REFUSED, message);
  }
}
