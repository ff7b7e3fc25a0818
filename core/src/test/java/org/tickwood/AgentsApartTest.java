package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.node.Output;

/** What each agent of a program gets of its own, and what they share. */
class AgentsApartTest {
  static final class Stops {
    final ArrayDeque<String> left;

    Stops(String text) {
      left = new ArrayDeque<>(List.of(text.split(";")));
    }
  }

  private final Nodes nodes = new Nodes().type(Stops.class, Stops::new);

  @ParameterizedTest
  @ValueSource(strings = {"<Take next='{next}' stops='a;b'/>", "<Take next='{next}'/>"})
  void noReadOfAMutableLiteralSeesWhatAnotherDidToIt(String tree) {
    nodes.action(
        "Take",
        ports -> {
          Input<Stops> stops = ports.input("stops", Stops.class, "a;b");
          Output<String> next = ports.output("next", String.class);
          return tick -> {
            next.set(tick, stops.get(tick).left.remove());
            return Status.SUCCESS;
          };
        });
    Program program = new Loader(nodes).load(Rig.xml(tree));
    Instance first = program.newInstance();

    for (Instance agent : List.of(first, program.newInstance(), first)) {
      agent.tick();
      assertThat(agent.get("next")).isEqualTo("a");
    }
  }

  @Test
  void anActionsImmutableLiteralIsConvertedOnce() {
    nodes.immutable(Stops.class);
    nodes.action(
        "IsOneObject",
        ports -> {
          Input<Stops> stops = ports.input("stops", Stops.class);
          return tick -> Status.of(stops.get(tick).equals(stops.orNull(tick)));
        });

    Program program = new Loader(nodes).load(Rig.xml("<IsOneObject stops='a'/>"));

    assertThat(program.newInstance().tick()).isEqualTo(Status.SUCCESS);
  }

  @Test
  void aConditionsLiteralIsConvertedOnceWhateverItsClass() {
    nodes.condition(
        "IsOneObject",
        ports -> {
          Input<Stops> stops = ports.input("stops", Stops.class);
          return view -> stops.get(view).equals(stops.orNull(view));
        });

    Program program = new Loader(nodes).load(Rig.xml("<IsOneObject stops='a'/>"));

    assertThat(program.newInstance().tick()).isEqualTo(Status.SUCCESS);
  }

  @Test
  void aFactoryThatThrowsForAnAgentIsNamed() {
    AtomicBoolean isBroken = new AtomicBoolean();
    nodes.longAction(
        "Drive",
        ports -> {
          if (isBroken.get()) {
            throw new IllegalStateException("no motor");
          }
          return new Idle();
        });
    Program program = new Loader(nodes).load(Rig.xml("\n<Drive/>"));
    isBroken.set(true);

    assertThatThrownBy(program::newInstance)
        .isInstanceOf(TickException.class)
        .hasMessageContainingAll("tree.xml:2", "Drive", "no motor");
  }
}
