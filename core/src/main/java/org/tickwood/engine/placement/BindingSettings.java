package org.tickwood.engine.placement;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.ticking.Tiering;
import org.tickwood.event.UntrueKind;
import org.tickwood.node.Condition;
import org.tickwood.node.Implementation;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.HandOvers;
import org.tickwood.source.Mode;

/**
 * What binding needs beside the plan.
 *
 * @param implementations the code for each node
 * @param inputChecks what must see each object that a node reads from its ports, if anything
 * @param audit if not null, skipped conditions are evaluated anyway, and this hears of each whose
 *     answer would have differed
 * @param keepsAwake whether each tick of a node keeps its agent awake
 */
public record BindingSettings(
    Mode mode,
    Function<PlanNode, Implementation> implementations,
    BiConsumer<PlanNode, Condition> conditions,
    Function<PlanNode, @Nullable Consumer<Object>> inputChecks,
    Map<Class<?>, Object> services,
    Map<String, Function<List<Object>, Object>> merges,
    Executor executor,
    @Nullable Consumer<UntrueKind> audit,
    Tiering tiering,
    HandOvers handOvers,
    Predicate<PlanNode> keepsAwake,
    Population population) {}
