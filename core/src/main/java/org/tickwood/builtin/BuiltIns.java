package org.tickwood.builtin;

import static org.tickwood.model.Status.FAILURE;
import static org.tickwood.model.Status.RUNNING;
import static org.tickwood.model.Status.SKIPPED;
import static org.tickwood.model.Status.SUCCESS;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.node.Action;
import org.tickwood.node.Implementation;
import org.tickwood.node.Rule;
import org.tickwood.plan.Substitution;
import org.tickwood.plan.ValueType;
import org.tickwood.wiring.Wiring;

/** The built-in node types by ID. */
public final class BuiltIns {
  private static final int MOST_SWITCH_CASES = 6;

  /** The code of every SubTree node. Its blackboard is the plan's business. */
  public static final Implementation SUBTREE =
      new Implementation.OfRule(Category.SUBTREE, Mapping::unchanged);

  private final Map<String, Implementation> all = new LinkedHashMap<>();

  private BuiltIns() {}

  public static Map<String, Implementation> all() {
    BuiltIns nodes = new BuiltIns();
    nodes.addControls();
    nodes.addDecorators();
    nodes.addLeaves();
    return Collections.unmodifiableMap(nodes.all);
  }

  private void addControls() {
    control("Sequence", setup -> Ordered.resuming(setup, SUCCESS));
    control("Fallback", setup -> Ordered.resuming(setup, FAILURE));
    control("ReactiveSequence", setup -> Ordered.reactive(setup, SUCCESS));
    control("ReactiveFallback", setup -> Ordered.reactive(setup, FAILURE));
    control("AsyncSequence", setup -> Stepping.of(setup, SUCCESS, setup.progress()));
    control("AsyncFallback", setup -> Stepping.of(setup, FAILURE, setup.progress()));
    control("SequenceWithMemory", Stepping::withMemory);
    control("Parallel", Parallel::create);
    control("ParallelAll", ParallelAll::of);
    control("IfThenElse", IfThenElse::of);
    control("WhileDoElse", WhileDoElse::of);
    control("TryCatch", TryCatch::of);
    control("AllOf", setup -> Aggregate.of(setup, SUCCESS));
    control("AnyOf", setup -> Aggregate.of(setup, FAILURE));
    IntStream.rangeClosed(2, MOST_SWITCH_CASES)
        .forEach(cases -> control("Switch" + cases, setup -> Switch.of(setup, cases)));
  }

  private void addDecorators() {
    decorator("Inverter", setup -> Mapping.of(setup, FAILURE, SUCCESS, Habit.INVERTS));
    decorator("ForceSuccess", setup -> Mapping.of(setup, SUCCESS, SUCCESS, Habit.MASKS_FAILURE));
    decorator("ForceFailure", setup -> Mapping.of(setup, FAILURE, FAILURE, Habit.MASKS_SUCCESS));
    decorator("KeepRunningUntilFailure", Mapping::untilFailure);
    decorator("Repeat", setup -> Repeating.of(setup, "num_cycles", SUCCESS));
    decorator("RetryUntilSuccessful", setup -> Repeating.of(setup, "num_attempts", FAILURE));
    decorator("RunOnce", RunOnce::of);
    decorator("Precondition", Precondition::of);
    decorator("LoopInt", setup -> Loop.of(setup, Integer.class, ValueType.INT));
    decorator("LoopDouble", setup -> Loop.of(setup, Double.class, ValueType.DOUBLE));
    decorator("LoopBool", setup -> Loop.of(setup, Boolean.class, ValueType.BOOL));
    decorator("LoopString", setup -> Loop.of(setup, String.class, ValueType.STRING));
    decorator("SkipUnlessUpdated", setup -> Updated.gate(setup, SKIPPED));
    decorator("WaitValueUpdate", setup -> Updated.gate(setup, RUNNING));
    decorator("Delay", Waiting::delay);
    decorator("Timeout", Timeout::of);
  }

  private void addLeaves() {
    action("AlwaysSuccess", setup -> Leaves.always(setup, SUCCESS));
    action("AlwaysFailure", setup -> Leaves.always(setup, FAILURE));
    action("Script", Leaves::script);
    action("SetBlackboard", Leaves::setBlackboard);
    action("UnsetBlackboard", Leaves::unsetBlackboard);
    all.put(
        "ScriptCondition",
        new Implementation.OfCondition(setup -> Leaves.scriptCondition((Wiring) setup)));
    rule(Category.CONDITION, "WasEntryUpdated", Updated::leaf);
    rule(Category.ACTION, "Sleep", Waiting::sleep);
    rule(Category.ACTION, Substitution.TEST_NODE, TestNode::of);
  }

  private void control(String id, Function<Wiring, Rule> factory) {
    rule(Category.CONTROL, id, factory);
  }

  private void decorator(String id, Function<Wiring, Rule> factory) {
    rule(Category.DECORATOR, id, factory);
  }

  private void rule(Category category, String id, Function<Wiring, Rule> factory) {
    all.put(id, new Implementation.OfRule(category, setup -> factory.apply((Wiring) setup)));
  }

  private void action(String id, Function<Wiring, Action> factory) {
    all.put(id, new Implementation.OfAction(setup -> factory.apply((Wiring) setup)));
  }
}
