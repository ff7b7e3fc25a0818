package org.tickwood.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.VirtualClock;
import org.tickwood.Warnings;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;

/** Reloads random trees after random edits, at random ticks. */
class ReloadPropertiesTest {
  private static final int TREES = Integer.getInteger("trees", 100);
  private static final int FRAMES = 25;

  @RegisterExtension final Warnings warnings = new Warnings();

  private int carried;
  private int halted;

  /**
   * The tree waits for a stop from before a reload more often than for its own, so none is left.
   */
  @Test
  void reloadingAnUnchangedTreeChangesNothing() {
    for (int seed = 0; seed < TREES; seed++) {
      String xml = new Sketch(seed).xml();
      Nodes nodes = World.nodes();
      Program program = World.load(nodes, xml, Engine.INTERPRETED);
      if (program == null) {
        continue;
      }
      World world = new World(seed);
      VirtualClock clock = new VirtualClock();
      Instance instance = program.newInstance(world, clock);
      instance.seed(seed);
      instance.observe(world);
      while (world.frame < FRAMES) {
        world.step(instance, clock);
        if (world.stopping.isEmpty() && (world.frame + seed) % 3 > 0) {
          instance.reload(
              World.load(seed % 2 == 0 ? nodes : World.nodes(), xml, Engine.INTERPRETED));
        }
      }
      Program untouched = World.load(World.nodes(), xml, Engine.INTERPRETED);
      assertThat(world.log).as(xml).isEqualTo(SavePropertiesTest.uninterrupted(untouched, seed));
    }
  }

  @Test
  void eachStartHasOneEndAndNoGuardedWorkGoesUnwatched() {
    for (int seed = 0; seed < TREES; seed++) {
      List<String> interpreted = runWithEdits(seed, Engine.INTERPRETED);
      if (seed % 6 == 0) {
        assertThat(runWithEdits(seed, Engine.GENERATED)).as("seed " + seed).isEqualTo(interpreted);
      }
    }
    assertThat(carried).isGreaterThan(TREES / 2);
    assertThat(halted).isGreaterThan(TREES / 10);
  }

  private List<String> runWithEdits(int seed, Engine engine) {
    Sketch sketch = new Sketch(seed);
    Nodes nodes = World.nodes();
    Program program = World.load(nodes, sketch.xml(), engine);
    if (program == null) {
      return List.of();
    }
    World world = new World(seed);
    VirtualClock clock = new VirtualClock();
    Instance instance = program.newInstance(world, clock);
    instance.observe(world);
    instance.observe(new Watch(world, program.plan()));
    StringBuilder story = new StringBuilder("seed " + seed + "\n" + sketch.xml());
    Random random = new Random(seed);
    while (world.frame < FRAMES) {
      world.step(instance, clock);
      while (random.nextInt(3) == 0) {
        Runnable undo = sketch.edit();
        Program edited = World.load(nodes, sketch.xml(), engine);
        if (edited == null) {
          undo.run();
        } else {
          story.append("\nafter frame ").append(world.frame).append('\n').append(sketch.xml());
          int before = world.running.size();
          instance.reload(edited);
          carried += world.running.size();
          halted += before - world.running.size();
        }
      }
      assertThat(world.violations).as(story.toString()).isEmpty();
    }
    instance.halt();
    assertThat(world.running).as(story.toString()).isEmpty();
    assertThat(world.violations).as(story.toString()).isEmpty();
    assertThat(freePermits(nodes)).as(story.toString()).isEqualTo(2);
    return world.log;
  }

  private static long freePermits(Nodes nodes) {
    String xml = "<Semaphore resource='door' permits='2'><Sleep msec='9000'/></Semaphore>";
    Program program = World.load(nodes, xml, Engine.INTERPRETED);
    return Stream.generate(program::newInstance)
        .limit(5)
        .filter(instance -> instance.tick() == Status.RUNNING)
        .count();
  }

  /**
   * Reads the promises off the tree's text. Work that follows a Safe in a sequence needs its answer
   * in each tick. And but for a reaction, no work starts while one that a reload halted is
   * stopping.
   */
  private static final class Watch implements Observer {
    private final World world;
    private final Set<PlanNode> safe = new HashSet<>();
    private final Set<Integer> leftStopping = new HashSet<>();
    private Set<Integer> runningBefore = Set.of();
    private Plan plan;

    Watch(World world, Plan plan) {
      this.world = world;
      this.plan = plan;
    }

    @Override
    public void reloaded(Plan next) {
      plan = next;
      leftStopping.addAll(world.stopping);
    }

    @Override
    public void tickStarted(long tick, long nanoTime) {
      safe.clear();
    }

    @Override
    public void entered(PlanNode node) {
      runningBefore = Set.copyOf(world.running);
      leftStopping.retainAll(world.stopping);
    }

    @Override
    public void returned(PlanNode node, Status status) {
      if (node.name().equals("Safe") && status == Status.SUCCESS) {
        safe.add(node);
      }
      boolean hasStarted = node.name().equals("Work") && !runningBefore.containsAll(world.running);
      if (hasStarted
          && !leftStopping.isEmpty()
          && plan.nodes().stream().noneMatch(PlanNode::mustWatch)) {
        world.violations.add(node.uid() + " started while " + leftStopping + " were stopping");
      }
    }

    @Override
    public void tickEnded(Status status) {
      for (PlanNode node : plan.nodes()) {
        boolean runs =
            node.name().equals("Work")
                && world.running.contains(Integer.valueOf(node.written().attribute("id").value()));
        for (PlanNode at = node; runs && at.parent() != null; at = at.parent()) {
          for (PlanNode before : at.parent().children().subList(0, at.position())) {
            if (before.name().equals("Safe")
                && at.parent().name().endsWith("Sequence")
                && !at.parent().name().startsWith("Random")
                && !safe.contains(before)) {
              world.violations.add(node.uid() + " runs without the answer of " + before.uid());
            }
          }
        }
      }
    }
  }
}
