package org.tickwood.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.Saver;
import org.tickwood.VirtualClock;
import org.tickwood.Warnings;

/** The oracle is the same tree, run without any interruption. */
class SavePropertiesTest {
  private static final int TREES = Integer.getInteger("trees", 100);
  private static final int FRAMES = 25;

  @RegisterExtension final Warnings warnings = new Warnings();

  @Test
  void savingAndRestoringAtAnyTickGivesTheUninterruptedTrace() throws IOException {
    int loaded = 0;
    for (int seed = 0; seed < TREES; seed++) {
      String xml = new Sketch(seed).xml();
      Program first = World.load(World.nodes(), xml, Engine.INTERPRETED);
      if (first != null) {
        loaded++;
        List<String> expected = uninterrupted(first, seed);
        assertThat(interrupted(xml, seed, 1)).as(xml).isEqualTo(expected);
        assertThat(interrupted(xml, seed, 2 + seed % 9)).as(xml).isEqualTo(expected);
      }
    }
    assertThat(loaded).isGreaterThan(TREES / 2);
  }

  static List<String> uninterrupted(Program program, long seed) {
    World world = new World(seed);
    VirtualClock clock = new VirtualClock();
    Instance instance = program.newInstance(world, clock);
    instance.seed(seed);
    instance.observe(world);
    while (world.frame < FRAMES) {
      world.step(instance, clock);
    }
    return world.log;
  }

  /** After each gap the run goes on in a new instance, whose clock shows another time. */
  private static List<String> interrupted(String xml, long seed, int gap) throws IOException {
    World world = new World(seed);
    Nodes nodes = World.nodes();
    Program program = World.load(nodes, xml, seed % 8 == 0 ? Engine.GENERATED : Engine.INTERPRETED);
    VirtualClock clock = new VirtualClock();
    Instance instance = program.newInstance(world, clock);
    instance.seed(seed);
    instance.observe(world);
    while (world.frame < FRAMES) {
      world.step(instance, clock);
      if (world.frame % gap == 0) {
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        new Saver().save(List.of(instance), saved);
        // The abandoned instance keeps its permits, as a process that has ended would not.
        if (xml.contains("Semaphore") || gap > 1) {
          program = World.load(World.nodes(), xml, Engine.INTERPRETED);
        }
        clock = new VirtualClock();
        clock.advance(Duration.ofMillis(world.frame * 7_919L % 5_000));
        instance = program.newInstance(world, clock);
        instance.observe(world);
        new Saver().restore(List.of(instance), new ByteArrayInputStream(saved.toByteArray()));
      }
    }
    assertThat(world.violations).as(xml).isEmpty();
    return world.log;
  }
}
