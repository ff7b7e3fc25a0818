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
import org.tickwood.model.Status;
import org.tickwood.node.Action;
import org.tickwood.node.Implementation;
import org.tickwood.node.Rule;
import org.tickwood.plan.Substitution;
import org.tickwood.plan.ValueType;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;
import org.tickwood.wiring.Wiring;

/** The built-in node types by ID. */
public final class BuiltIns {
  private static final int MOST_SWITCH_CASES = 6;

  /** The code of every SubTree node. Its blackboard is the plan's business. */
  public static final Implementation SUBTREE =
      new Implementation.OfRule(Category.SUBTREE, Mapping::unchanged);

  private final Map<String, Implementation> all = new LinkedHashMap<>();

  private final BtcppVersion version;

  private BuiltIns(BtcppVersion version) {
    this.version = version;
  }

  /** Those that only later versions have are among them. The planner reports their use. */
  public static Map<String, Implementation> all(BtcppVersion version) {
    BuiltIns nodes = new BuiltIns(version);
    nodes.addControls();
    nodes.addDecorators();
    nodes.addLeaves();
    if (version.isVersion3()) {
      nodes.addVersion3();
    }
    return Collections.unmodifiableMap(nodes.all);
  }

  private void addControls() {
    control("Sequence", resuming(SUCCESS));
    control("Fallback", resuming(FAILURE));
    control("ReactiveSequence", reactive(SUCCESS, Quirk.ONE_RUNNING_CHILD_IN_SEQUENCE));
    control("ReactiveFallback", reactive(FAILURE, Quirk.ONE_RUNNING_CHILD_IN_FALLBACK));
    control("AsyncSequence", setup -> Stepping.of(setup, SUCCESS));
    control("AsyncFallback", setup -> Stepping.of(setup, FAILURE));
    control(
        "SequenceWithMemory",
        setup -> Stepping.withMemory(setup, true, version.has(Quirk.HALT_REWINDS_MEMORY)));
    control("Parallel", Parallel::create);
    control("ParallelAll", ParallelAll::of);
    control("IfThenElse", IfThenElse::of);
    control("WhileDoElse", setup -> WhileDoElse.of(setup, version));
    control("TryCatch", TryCatch::of);
    control("AllOf", setup -> Aggregate.of(setup, SUCCESS));
    control("AnyOf", setup -> Aggregate.of(setup, FAILURE));
    IntStream.rangeClosed(2, MOST_SWITCH_CASES)
        .forEach(cases -> control("Switch" + cases, setup -> Switch.of(setup, cases, version)));
  }

  private Function<Wiring, Rule> resuming(Status advancesOn) {
    return version.has(Quirk.SEQUENCES_YIELD)
        ? setup -> Stepping.of(setup, advancesOn)
        : setup -> Ordered.resuming(setup, advancesOn);
  }

  private Function<Wiring, Rule> reactive(Status advancesOn, Quirk oneRunningChild) {
    return version.has(oneRunningChild)
        ? setup -> OneRunningChild.of(setup, advancesOn, version)
        : setup -> Ordered.reactive(setup, advancesOn);
  }

  private void addVersion3() {
    control("SequenceStar", setup -> Stepping.withMemory(setup, false, true));
    decorator(
        "RetryUntilSuccesful", setup -> Repeating.of(setup, "num_attempts", FAILURE, version));
    decorator("BlackboardCheckInt", setup -> BlackboardCheck.of(setup, ValueType.INT));
    decorator("BlackboardCheckDouble", setup -> BlackboardCheck.of(setup, ValueType.DOUBLE));
    decorator("BlackboardCheckString", setup -> BlackboardCheck.of(setup, ValueType.STRING));
    decorator("BlackboardCheckBool", setup -> BlackboardCheck.of(setup, ValueType.BOOL));
  }

  private void addDecorators() {
    decorator("Inverter", setup -> Mapping.of(setup, FAILURE, SUCCESS, Habit.INVERTS));
    decorator("ForceSuccess", setup -> Mapping.of(setup, SUCCESS, SUCCESS, Habit.MASKS_FAILURE));
    decorator("ForceFailure", setup -> Mapping.of(setup, FAILURE, FAILURE, Habit.MASKS_SUCCESS));
    decorator("KeepRunningUntilFailure", Mapping::untilFailure);
    decorator("Repeat", setup -> Repeating.of(setup, "num_cycles", SUCCESS, version));
    decorator(
        "RetryUntilSuccessful", setup -> Repeating.of(setup, "num_attempts", FAILURE, version));
    decorator("RunOnce", RunOnce::of);
    decorator("Precondition", setup -> Precondition.of(setup, version));
    decorator("LoopInt", setup -> Loop.of(setup, Integer.class, ValueType.INT, version));
    decorator("LoopDouble", setup -> Loop.of(setup, Double.class, ValueType.DOUBLE, version));
    decorator("LoopBool", setup -> Loop.of(setup, Boolean.class, ValueType.BOOL, version));
    decorator("LoopString", setup -> Loop.of(setup, String.class, ValueType.STRING, version));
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
