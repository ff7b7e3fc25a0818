package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tickwood.model.Status;

/** Instances start with no object in common that can change. */
class StartingEntriesTest {
  private final Nodes nodes = new Nodes().scan(Route.class);
  private final Loader loader = new Loader(nodes);

  static final class Route {
    int stops;

    @AsAction
    static void extend(@Port("route") Route route) {
      route.stops++;
    }
  }

  record Holder(Object held) {}

  static final class Point {
    final double x = 1;
  }

  static Stream<Object> mutable() {
    return Stream.of(
        new Route(),
        new int[1],
        new ArrayList<>(),
        new ArrayDeque<>(),
        new AtomicInteger(),
        new Holder(new Route()),
        List.of(new Route()),
        Map.of("a", Optional.of(new Route())));
  }

  static Stream<Object> immutable() {
    return Stream.of(
        'c',
        Status.SUCCESS,
        Duration.ZERO,
        ZoneId.of("UTC"),
        Path.of("map.yaml"),
        new Point(),
        new Holder(List.of("dock", 1)),
        Set.of(),
        Stream.of(1.5).toList(),
        Map.of("a", Optional.empty()));
  }

  @ParameterizedTest
  @MethodSource("mutable")
  void aValueThatCanChangeIsRefused(Object value) {
    loader.entry("value", value);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> loader.load(Rig.xml("<AlwaysSuccess/>")))
        .withMessageContainingAll("'value'", "mutable", "entryPerInstance");
  }

  @ParameterizedTest
  @MethodSource("immutable")
  void aValueThatCannotIsShared(Object value) {
    Program program = loader.entry("value", value).load(Rig.xml("<AlwaysSuccess/>"));

    assertThat(program.newInstance().get("value")).isEqualTo(value);
  }

  @Test
  void soIsOneThatIsVouchedFor() {
    Holder holder = new Holder(new Route());
    loader.entry("value", holder);
    nodes.immutable(Route.class);

    assertThat(loader.load(Rig.xml("<AlwaysSuccess/>")).newInstance().get("value"))
        .isSameAs(holder);
  }

  @Test
  void eachInstanceGetsAValueOfItsOwn() {
    AtomicInteger numbers = new AtomicInteger();
    Program program =
        loader
            .entryPerInstance("route", Route.class, Route::new)
            .entryPerInstance("number", Integer.class, numbers::incrementAndGet)
            .load(Rig.xml("<Extend route='{route}'/>"));
    Instance first = program.newInstance();
    Instance second = program.newInstance();
    first.tick();

    assertThat(List.of(first, second))
        .extracting(it -> it.get("route"))
        .extracting("stops")
        .containsExactly(1, 0);
    assertThat(List.of(first, second)).extracting(it -> it.get("number")).containsExactly(1, 2);
  }
}
