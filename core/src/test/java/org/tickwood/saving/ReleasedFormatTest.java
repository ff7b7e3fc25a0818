package org.tickwood.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Saver;
import org.tickwood.VirtualClock;
import org.tickwood.Warnings;

/**
 * A file of format 1, from the middle of a run of every sort of node that keeps something. It fails
 * if a built-in rule's cells change their order or meaning: users' files then need a migration.
 */
class ReleasedFormatTest {
  private static final Path FOLDER = Path.of("src/test/resources/org/tickwood/saving");
  private static final int SEED = 3;
  private static final int SAVED_AFTER = 6;
  private static final int FRAMES = 25;

  record Pose(double x, double y) {}

  @RegisterExtension final Warnings warnings = new Warnings();

  @ParameterizedTest
  @EnumSource(names = {"INTERPRETED", "GENERATED"})
  void goesOnAsTheRunThatItWasSavedFrom(Engine engine) throws IOException {
    String xml = Files.readString(FOLDER.resolve("everything.xml"));
    World original = new World(SEED);
    VirtualClock clock = new VirtualClock();
    Instance first = World.load(World.nodes(), xml, engine).newInstance(original, clock);
    first.set("route", new ArrayList<>(List.of(new Pose(1, 2.5), 7, 7L, Map.of("a", 0.5f))));
    while (original.frame < SAVED_AFTER) {
      original.step(first, clock);
    }

    World world = new World(SEED);
    world.frame = SAVED_AFTER;
    world.running.addAll(original.running);
    VirtualClock later = new VirtualClock();
    Instance restored = World.load(World.nodes(), xml, engine).newInstance(world, later);
    new Saver().register(Pose.class).restore(restored, FOLDER.resolve("format-1.json"));
    assertThat(restored.entries()).isEqualTo(first.entries());
    assertThat(rest(world, restored, later)).isEqualTo(rest(original, first, clock));
  }

  private static List<String> rest(World world, Instance instance, VirtualClock clock) {
    world.log.clear();
    instance.observe(world);
    while (world.frame < FRAMES) {
      world.step(instance, clock);
    }
    return world.log;
  }
}
