package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import java.time.Month;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.node.Output;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

/** The edges where an entry's quick paths give way to the general ones. */
class BlackboardTest {
  private final Rig rig = new Rig(Engine.INTERPRETED);

  record Pose(double x) {}

  @Test
  void oneAgentsFirstWriteDoesNotTypeAnothersEntry() {
    Program program = rig.loader.load(Rig.xml("<Script code='y := x'/>"));
    Instance first = program.newInstance();
    Instance second = program.newInstance();
    first.set("x", true);
    second.set("x", "text");
    second.set("x", "other");
    assertThat(List.of(first.get("x"), second.get("x"))).containsExactly(true, "other");
    second.set("y", 2.5);
    first.tick();
    assertThat(first.get("y")).isEqualTo(1L);
  }

  @ParameterizedTest
  @ValueSource(longs = {1L << 53, (1L << 53) + 1, -(1L << 53) - 1, Long.MIN_VALUE, 7})
  void aLongKeepsEveryBit(long value) {
    Program program =
        rig.loader.entry("n", 0L).load(Rig.xml("<SetBlackboard output_key='copy' value='{n}'/>"));
    Instance instance = program.newInstance();
    for (long written : new long[] {value, 1, value}) {
      instance.set(program.entry("n"), written);
      instance.tick();
      assertThat(instance.entries()).isEqualTo(Map.of("n", written, "copy", written));
    }
  }

  @Test
  void aQuickWriteNeverPassesForAnotherType() {
    Program program =
        rig.loader.entry("int", 1).entry("bool", true).load(Rig.xml("<Script code='fresh := 1'/>"));
    Instance instance = program.newInstance();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> instance.set(program.entry("int"), 5_000_000_000L));
    assertThatIllegalArgumentException().isThrownBy(() -> instance.set(program.entry("bool"), 2));
    instance.set(program.entry("fresh"), false);
    instance.set("day", DayOfWeek.MONDAY);
    assertThatIllegalArgumentException().isThrownBy(() -> instance.set("day", Month.JANUARY));
    assertThat(instance.entries())
        .isEqualTo(Map.of("int", 1, "bool", true, "fresh", false, "day", DayOfWeek.MONDAY));
  }

  @Test
  void everySortOfWriteCountsAsAnUpdate() {
    for (Object value : List.of(1.5, 2, 3L, true, "text", new Pose(1))) {
      Program program = rig.loader.load(Rig.xml("<WasEntryUpdated entry='k'/>"));
      Instance instance = program.newInstance();
      for (int round = 0; round < 3; round++) {
        if (value instanceof Double real) {
          instance.set(program.entry("k"), real.doubleValue());
        } else {
          instance.set("k", value);
        }
        assertThat(List.of(instance.tick(), instance.tick()))
            .as("%s", value)
            .containsExactly(Status.SUCCESS, Status.FAILURE);
      }
    }
  }

  @Test
  void removingAnEntryDropsItsValueItsTypeAndItsCount() {
    Instance instance =
        rig.loader
            .entry("k", 1)
            .load(
                Rig.xml(
                    "<Sequence><WasEntryUpdated entry='k'/><UnsetBlackboard key='k'/></Sequence>"))
            .newInstance();
    assertThat(instance.tick()).isEqualTo(Status.SUCCESS);
    assertThat(instance.getDouble(instance.program().entry("k"))).isNaN();
    // As in BehaviorTree.CPP, this is write number 1 again, which the node has already seen.
    instance.set("k", "text");
    assertThat(instance.tick()).isEqualTo(Status.FAILURE);
    instance.set("k", "more");
    assertThat(instance.tick()).isEqualTo(Status.SUCCESS);
  }

  @Test
  void aKeyThatTurnsUpLateStartsWithoutAValue() {
    rig.loader.entry("code", "y := late + 1");
    assertThatThrownBy(rig.start("<Script code='{code}'/>")::tick)
        .hasMessageContaining("'late', which does not exist");
  }

  @Test
  void anObserverSeesEveryWriteThatWouldHaveBeenQuick() {
    Program program =
        rig.loader
            .entry("a", 1.5)
            .entry("b", 0.5)
            .load(
                Rig.xml(
                    "<Sequence><SetBlackboard output_key='b' value='{a}'/><Script code='a +="
                        + " 1'/></Sequence>"));
    Instance instance = program.newInstance();
    instance.observe(
        new Observer() {
          @Override
          public void wrote(Key key, Object value, PlanNode writer, PlanNode seenBy) {
            rig.calls.add(key + "=" + value);
          }
        });
    instance.set(program.entry("a"), 2.0);
    instance.set("late", 1.0);
    instance.set("late", 2.0);
    rig.expect(instance, "a=2.0 late=1.0 late=2.0 b=2.0 a=3.0 -> SUCCESS");
  }

  @Test
  void aWriteThroughARemapDoesNotFixAnEntrysType() {
    rig.nodes.action(
        "PutOne",
        ports -> {
          Output<Object> to = ports.output("to", Object.class);
          return tick -> {
            to.set(tick, 1);
            return Status.SUCCESS;
          };
        });
    Instance instance =
        rig.start(
            """
            <root BTCPP_format='4' main_tree_to_execute='Main'>
              <BehaviorTree ID='Main'>
                <Sequence><Script code='k := 0.5'/><SubTree ID='Sub' inner='{k}'/></Sequence>
              </BehaviorTree>
              <BehaviorTree ID='Sub'><PutOne to='{inner}'/></BehaviorTree>
            </root>
            """);
    instance.tick();
    assertThat(instance.get("k")).isEqualTo(1L);

    instance.set("k", 2.5);
    assertThat(instance.get("k")).isEqualTo(2.5);
  }

  @Test
  void aCopyToANewKeyTakesTheTypeOfItsSource() {
    Instance instance =
        rig.loader
            .entry("k", true)
            .load(Rig.xml("<SetBlackboard output_key='copy' value='{k}'/>"))
            .newInstance();
    instance.tick();

    assertThat(instance.get("copy")).isEqualTo(true);
  }

  @Test
  void aNumberIsNotCopiedIntoAStringEntry() {
    rig.loader.entry("n", 1);
    Instance instance =
        rig.start(
            "<Sequence><SetBlackboard output_key='s' value='{n}'/>"
                + Rig.play("{s}", "S")
                + "</Sequence>");

    assertThatThrownBy(instance::tick).hasMessageContaining("'s' is std::string");
  }
}
