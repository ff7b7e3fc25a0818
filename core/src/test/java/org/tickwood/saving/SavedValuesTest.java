package org.tickwood.saving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tickwood.Instance;
import org.tickwood.SaveException;
import org.tickwood.Saver;
import org.tickwood.model.Status;
import org.tickwood.plan.Immutability;

/** What a blackboard can hold, and how it comes back. */
class SavedValuesTest {
  enum Gait {
    WALK,
    RUN {}
  }

  record Pose(double x, float y, int floor) {}

  record Route(String name, List<Pose> poses, Gait gait, Object note, Long eta, char grade) {}

  static class Monster implements Serializable {
    private static final long serialVersionUID = 1;
    int id;
  }

  private final Stage stage = new Stage();
  private final Saver saver = new Saver().register(Route.class);

  static Stream<Arguments> values() {
    return Stream.of(
            true,
            7,
            7L,
            Long.MIN_VALUE,
            (short) 7,
            (byte) 7,
            'x',
            7.0,
            -0.0,
            0.1f,
            Double.NaN,
            Double.NEGATIVE_INFINITY,
            Double.MIN_VALUE,
            "",
            "7",
            "\"$class\"\n\\ \u00e9 \ud83e\udd16 \ud800",
            Status.FAILURE,
            Gait.RUN,
            Duration.ofMillis(1500),
            Instant.EPOCH,
            new UUID(1, 2),
            new Pose(1.5, 0.1f, -3),
            new Route("home", List.of(new Pose(0, 0, 0)), Gait.RUN, 3, null, 'A'),
            List.of(1, 1L, 1L << 40, 1.0, 1f, "1", List.of(Gait.WALK)),
            Stream.of(1, null).toList(),
            new ArrayList<>(List.of(1, 2)),
            new HashSet<>(Set.of("a", "b")),
            new HashMap<>(Map.of(1, new Pose(1, 2, 3), "$class", 2L)),
            Map.of("a", Set.of(1)),
            new int[] {1, 2},
            new long[] {1, 1L << 40},
            new byte[] {-1},
            new float[] {0.1f, Float.NaN},
            new double[] {},
            new String[] {"a", null},
            new Pose[] {new Pose(1, 2, 3)})
        .map(value -> Arguments.of(new Object[] {value}));
  }

  @ParameterizedTest
  @MethodSource("values")
  void comesBackEqualAndOfItsClass(Object value) throws IOException {
    Object back = roundTrip(value);
    assertThat(back).isEqualTo(value);
    if (!Immutability.isUnmodifiable(value)) {
      assertThat(back).isInstanceOf(value.getClass());
    }
  }

  @Test
  void aQueueKeepsItsOrder() throws IOException {
    assertThat(roundTrip(new ArrayDeque<>(List.of(3, 1, 2))))
        .isInstanceOf(ArrayDeque.class)
        .hasToString("[3, 1, 2]");
  }

  @Test
  void anEntryKeepsTheTypeThatItsFirstWriteGaveIt() throws IOException {
    Instance instance = stage.start("<Script code='loose := 1'/>");
    instance.tick();
    instance.set("whole", 1);
    Instance restored = stage.start("<Script code='loose := 1'/>");
    copy(instance, restored);
    for (Instance each : List.of(instance, restored)) {
      assertThatThrownBy(() -> each.set("whole", 1.5)).hasMessageContaining("is int");
    }
    assertThat(restored.entries()).isEqualTo(instance.entries());
  }

  @Test
  void aCodecServesSubclassesAndMayLookObjectsUp() throws IOException {
    Monster troll = new Monster() {};
    troll.id = 4;
    saver.codec(
        Monster.class,
        "Monster",
        (monster, out) -> out.put("id", monster.id),
        in -> Map.of(4, troll).get(in.getInt("id")));
    assertThat(roundTrip(troll)).isSameAs(troll);
  }

  @Test
  void anObjectWithoutACodecIsRefusedThoughJavaCouldSerialiseIt() {
    assertThatThrownBy(() -> roundTrip(List.of(new Monster())))
        .isInstanceOf(SaveException.class)
        .hasMessage(
            "cannot save the key 'key': %s has no codec; give it one with Saver.codec",
            Monster.class.getName());
    assertThatThrownBy(() -> roundTrip(new PriorityQueue<>())).hasMessageContaining("no codec");
  }

  @Test
  void aListThatHoldsItselfIsRefused() {
    List<Object> endless = new ArrayList<>();
    endless.add(endless);
    assertThatThrownBy(() -> roundTrip(endless))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("holds itself");
  }

  @Test
  void anObjectThatTheLoaderGaveNeedsNoCodec() throws IOException {
    Pose home = new Pose(1, 2, 3);
    stage.loader.entry("home", home);
    Instance restored = stage.start("[a]");
    copy(stage.start("[a]"), restored);
    assertThat(restored.get("home")).isSameAs(home);
  }

  @Test
  void aKeyThatIsLeftOutKeepsItsPresentValue() throws IOException {
    saver.leaveOut("lidar");
    Instance instance = stage.start("[a]");
    instance.set("lidar", new Monster());
    Instance restored = stage.start("[a]");
    restored.set("lidar", 2.5);
    restored.set("other", 1);
    copy(instance, restored);
    assertThat(restored.entries()).isEqualTo(Map.of("lidar", 2.5));
  }

  @Test
  void mistakesInRegisteringAreRefusedAtOnce() {
    assertThatThrownBy(() -> saver.register(Monster.class))
        .hasMessageContaining("neither a record nor an enum");
    assertThatThrownBy(() -> saver.codec(Monster.class, "Pose", (it, out) -> {}, in -> null))
        .hasMessageContaining("already a codec with the name 'Pose'");
  }

  private Object roundTrip(Object value) throws IOException {
    Instance instance = stage.start("[a]");
    instance.set("key", value);
    Instance restored = new Stage().start("[a]");
    copy(instance, restored);
    return restored.get("key");
  }

  private void copy(Instance from, Instance to) throws IOException {
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    saver.save(List.of(from), saved);
    saver.restore(List.of(to), new ByteArrayInputStream(saved.toByteArray()));
  }
}
