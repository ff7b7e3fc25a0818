package org.tickwood.evaluation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.tickwood.Instance;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.xml.XmlReader;

/**
 * Random answers that are true to their kinds, and no more than that: an invariant may fail again
 * as soon as its reactive node has stopped. The first run decides when, and later runs replay it.
 */
final class World {
  private static final int TICKS = 40;

  private final long seed;

  /** For each tick, the invariants that hold. */
  private final List<Set<String>> holding = new ArrayList<>();

  World(long seed) {
    this.seed = seed;
  }

  /** True in one case of so many, and the same for the same arguments. */
  boolean chance(String name, int number, int oneIn) {
    return new SplittableRandom(seed * 1_000_003 + name.hashCode() * 1_009L + number).nextInt(oneIn)
        == 0;
  }

  void write(Instance robot, int tick) {
    for (String key : List.of("x", "y")) {
      if (chance(key, tick, 5)) {
        robot.set(key, chance(key, -tick, 2) ? 0 : 1 + tick % 2);
      }
    }
  }

  Rig run(Rig rig, String text) {
    rig.answer =
        (name, input) -> {
          if (name.startsWith("Pure")) {
            return !chance(name, ((Number) Objects.requireNonNull(input)).intValue(), 5);
          }
          return isInvariant(name)
              ? holding.get(rig.ticks - 1).contains(name)
              : !chance(name, rig.ticks, 8);
        };
    rig.action =
        name ->
            chance(name, rig.ticks, 4) ? Status.of(!chance(name, -rig.ticks, 3)) : Status.RUNNING;
    Instance robot = rig.loader.load(XmlReader.read("tree.xml", text)).newInstance(null, rig.clock);
    Set<PlanNode> running = holding.isEmpty() ? runningNodes(robot) : Set.of();
    while (rig.ticks < TICKS) {
      if (holding.size() == rig.ticks) {
        holding.add(invariantsThatHold(robot.program().plan(), running));
      }
      write(robot, rig.ticks);
      try {
        rig.tick(robot, 1);
      } catch (TickException failed) {
        rig.trace.add("tick " + rig.ticks + " fails");
      }
      rig.trace.add(robot.entries().toString());
    }
    return rig;
  }

  private static boolean isInvariant(String name) {
    return name.startsWith("Fixed") || name.startsWith("Loaded");
  }

  private Set<String> invariantsThatHold(Plan plan, Set<PlanNode> running) {
    int tick = holding.size();
    Set<String> names = new HashSet<>();
    for (PlanNode node : plan.nodes()) {
      boolean bound =
          running.contains(node.enclosing(Habit.REACTIVE))
              && holding.get(tick - 1).contains(node.name());
      if (isInvariant(node.name()) && (bound || !chance(node.name(), tick, 5))) {
        names.add(node.name());
      }
    }
    return names;
  }

  private static Set<PlanNode> runningNodes(Instance robot) {
    Set<PlanNode> running = new HashSet<>();
    robot.observe(
        new Observer() {
          @Override
          public void returned(PlanNode node, Status status) {
            if (status == Status.RUNNING) {
              running.add(node);
            } else {
              running.remove(node);
            }
          }

          @Override
          public void halted(PlanNode node, Cause cause, @Nullable PlanNode by) {
            running.remove(node);
          }
        });
    return running;
  }
}
