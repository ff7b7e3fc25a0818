package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Input;
import org.tickwood.node.IntInput;
import org.tickwood.node.Mark;

class MarkTest {
  private final Rig rig = new Rig(Engine.INTERPRETED);

  private Instance start(String condition) {
    rig.nodes
        .condition(
            "Moved",
            ports -> {
              DoubleInput at = ports.inputDouble("at");
              DoubleInput before = ports.mark().remember(at);
              return view -> at.isPresent(view) && at.get(view) - before.get(view) >= 1;
            })
        .condition(
            "Renamed",
            ports -> {
              Input<String> name = ports.input("to", String.class);
              Input<String> before = ports.mark().remember(name);
              return view -> !name.get(view).equals(before.get(view));
            })
        .condition(
            "Written",
            ports -> {
              IntInput value = ports.inputInt("value");
              Mark mark = ports.mark();
              return view -> mark.wasWritten(view, value);
            })
        .condition(
            "Elapsed",
            ports -> {
              Mark mark = ports.mark();
              return view -> mark.elapsedSeconds(view) >= 2;
            });
    return rig.start(condition);
  }

  private static String answers(Instance tree, String key, Object... values) {
    StringBuilder story = new StringBuilder();
    for (Object value : values) {
      tree.set(key, value);
      story.append(tree.tick().name().charAt(0));
    }
    return story.toString();
  }

  @Test
  void itMovesOnlyAfterASuccessAndStartsAtTheFirstValue() {
    Instance tree = start("<Moved at='{x}'/>");
    rig.expect(tree, "-> FAILURE");
    assertThat(answers(tree, "x", 5.0, 5.6, 6.2, 6.8, 7.3)).isEqualTo("FFSFS");
  }

  @Test
  void itRemembersObjectsAndAHaltDropsIt() {
    Instance tree = start("<Renamed to='{name}'/>");
    assertThat(answers(tree, "name", "a", "a", "b", "b", "c")).isEqualTo("FFSFS");
    tree.halt();
    assertThat(answers(tree, "name", "d", "e")).isEqualTo("FS");
  }

  @Test
  void anEqualValueIsAWriteButALiteralNeverIs() {
    Instance tree = start("<Fallback><Written value='3'/><Written value='{n}'/></Fallback>");
    assertThat(answers(tree, "n", 1, 1)).isEqualTo("FS");
    rig.expect(tree, "-> FAILURE");
  }

  @Test
  void timeCountsFromTheLastSuccess() {
    rig.clock.advance(Duration.ofSeconds(50));
    Instance tree = start("<Elapsed/>");
    for (String expected : List.of("FAILURE", "FAILURE", "SUCCESS", "FAILURE", "SUCCESS")) {
      rig.expect(tree, "-> " + expected);
      rig.clock.advance(Duration.ofSeconds(1));
    }
  }

  @Test
  void askingTwiceInOneTickGivesOneAnswer() {
    Instance tree =
        start("<RecoveryNode><Inverter><Elapsed/></Inverter><AlwaysSuccess/></RecoveryNode>");
    rig.expect(tree, "-> SUCCESS");
    rig.clock.advance(Duration.ofSeconds(2));
    rig.expect(tree, "-> FAILURE");
  }
}
