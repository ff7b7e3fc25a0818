package org.tickwood.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.AsAction;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Port;
import org.tickwood.Warnings;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.xml.XmlReader;

/** Children of a Parallel cannot share a mutable object by giving it two names. */
class OneObjectUnderTwoKeysTest {
  private static final String BOTH = "<Extend route='{route}'/><Look at='{backup}'/>";

  @RegisterExtension final Warnings warnings = new Warnings();

  private final Loader loader = new Loader(new Nodes().scan(Route.class)).quiet();
  private final Route route = new Route();

  static final class Route {
    int stops;

    @AsAction
    static void extend(@Port("route") Route route) {
      route.stops++;
    }

    @AsAction
    static boolean look(@Port("at") Object at) {
      return at != null;
    }
  }

  private static String snapshot(String children) {
    return "<Parallel _isolation='snapshot'>" + children + "</Parallel>";
  }

  private Instance start(String tree, Object first, Object second) {
    Instance robot = loader.load(XmlReader.read("tree.xml", tree)).newInstance();
    robot.set("route", first);
    robot.set("backup", second);
    return robot;
  }

  private static void assertRefused(Instance robot) {
    assertThatThrownBy(robot::tick)
        .isInstanceOf(TickException.class)
        .hasMessageContainingAll("tree.xml:1", "'route' and 'backup'", "mutable");
  }

  @ParameterizedTest
  @EnumSource(names = {"INTERPRETED", "GENERATED"})
  void aSnapshotRefusesBeforeAnyHarmAndUntilItIsMended(Engine engine) {
    loader.engine(engine);
    Instance robot = start(snapshot(BOTH), route, new Route());
    assertThat(robot.tick()).isEqualTo(Status.SUCCESS);

    robot.mailbox().set("backup", route);
    assertRefused(robot);
    assertRefused(robot);
    assertThat(route.stops).isEqualTo(1);

    robot.set("backup", new Route());
    assertThat(robot.tick()).isEqualTo(Status.SUCCESS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<SetBlackboard value='{route}' output_key='backup'/>",
        "<Script code='backup = route'/>"
      })
  void aCopyOfTheReferenceIsFound(String copy) {
    assertRefused(start("<Sequence>" + copy + snapshot(BOTH) + "</Sequence>", route, new Route()));
  }

  @Test
  void soIsAQueueThatTwoLoopsEmpty() {
    String loop = "<LoopInt queue='{%s}'><AlwaysSuccess/></LoopInt>";
    ArrayDeque<Integer> queue = new ArrayDeque<>(List.of(1, 2));

    assertRefused(
        start(snapshot(loop.formatted("route") + loop.formatted("backup")), queue, queue));
  }

  @Test
  void withoutASnapshotItIsLoggedOnce() {
    Instance robot = start("<Parallel>" + BOTH + "</Parallel>", route, route);

    assertThat(List.of(robot.tick(), robot.tick())).containsOnly(Status.SUCCESS);
    assertThat(warnings.all()).singleElement().asString().contains("'route' and 'backup'");
  }

  @Test
  void anImmutableObjectOneChildAndAnOrderedParallelAreLeftAlone() {
    List<String> fixed = List.of("dock");
    Instance inOneChild =
        start(snapshot("<Sequence>" + BOTH + "</Sequence><Look at='{other}'/>"), route, route);
    inOneChild.set("other", new Route());

    assertThat(
            List.of(
                inOneChild,
                start(snapshot("<Look at='{route}'/><Look at='{backup}'/>"), fixed, fixed),
                start("<Parallel _isolation='ordered'>" + BOTH + "</Parallel>", route, route)))
        .extracting(Instance::tick)
        .containsOnly(Status.SUCCESS);
    assertThat(warnings.all()).isEmpty();
  }
}
