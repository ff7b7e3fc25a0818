package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.Input;
import org.tickwood.node.Output;
import org.tickwood.node.Tick;

/** Ports of the less usual types, and their defaults. */
class PortTypesTest {
  sealed interface Target {}

  record Nobody() implements Target {}

  record Enemy(int id) implements Target {}

  private final List<Object> heard = new ArrayList<>();
  private final Nodes nodes = new Nodes().scan(this);
  private final Loader loader = new Loader(nodes);

  private Instance start(String tree) {
    return loader.load(Rig.xml(tree)).newInstance();
  }

  @AsAction(output = "sum")
  short small(short a, Byte b, float c) {
    heard.addAll(List.of(a, b, c));
    return (short) (a + b);
  }

  @Test
  void shortsAndBytesArriveAsThemselvesAndKeepTheirRange() {
    Instance tree = start("<Small a='{a}' b='-2' c='0.5' sum='{sum}'/>");
    tree.set("a", 300);

    assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
    assertThat(heard).containsExactly((short) 300, (byte) -2, 0.5f);
    assertThat(tree.get("sum")).isEqualTo(298);
    assertThatThrownBy(() -> start("<Small a='1' b='200' c='0'/>"))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining("from -128 to 127");
  }

  @Test
  void aFactoryMayNameAPrimitiveClass() {
    nodes.action(
        "Hear",
        ports -> {
          Input<Float> value = ports.input("value", float.class);
          return tick -> Status.of(heard.add(value.get(tick)));
        });

    start("<Hear value='0.5'/>").tick();
    assertThat(heard).containsExactly(0.5f);
  }

  @AsAction
  void measure(
      Tick tick,
      @Port(byDefault = "{=}") DoubleOutput range,
      @Port(byDefault = "{seen}") Output<String> label) {
    range.set(tick, 2.5);
    label.set(tick, "wall");
  }

  @Test
  void anOutputParameterTakesItsDefaultKey() {
    Instance tree = start("<Measure/>");
    tree.tick();

    assertThat(tree.entries()).containsEntry("range", 2.5).containsEntry("seen", "wall");
  }

  @Test
  void anOutputsDefaultMustBeAKey() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                nodes.action(
                    "Say",
                    ports -> {
                      ports.output("text", String.class, "said");
                      return tick -> Status.SUCCESS;
                    }))
        .withMessageContaining("{said}");
  }

  @AsAction(output = "target")
  Target spot() {
    return new Enemy(1);
  }

  @AsAction(output = "target")
  Nobody forget() {
    return new Nobody();
  }

  @AsAction
  void aim(Target target) {
    heard.add(target);
  }

  @Test
  void anEntryTakesEveryObjectThatItsWritersMayGive() {
    String target = " target='{t}'/>";
    start("<Sequence><Forget" + target + "<Spot" + target + "<Aim" + target + "</Sequence>").tick();

    assertThat(heard).containsExactly(new Enemy(1));
  }

  @Test
  void aValueStoredBeforeLoadingDoesNotNarrowItsEntry() {
    loader.entry("t", new Nobody());
    Instance tree = start("<Aim target='{t}'/>");
    tree.tick();
    tree.set("t", new Enemy(2));
    tree.tick();

    assertThat(heard).containsExactly(new Nobody(), new Enemy(2));
  }

  @Test
  void aLoopOfStringsTakesEnumConstantsByName() {
    Instance tree = start("<LoopString queue='{days}' value='{day}'><AlwaysSuccess/></LoopString>");
    tree.set("days", List.of(DayOfWeek.FRIDAY));
    tree.tick();

    assertThat(tree.get("day")).isEqualTo("FRIDAY");
  }

  @Test
  void theSenderOfMailHearsOfANumberOutOfRange() {
    Instance tree = start("<Sleep msec='{pause}'/>");
    tree.set("pause", 0);

    assertThatIllegalArgumentException().isThrownBy(() -> tree.mailbox().set("pause", -1L));
    assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
  }

  @Test
  void aConvertersReasonReachesTheAuthorOfTheLiteral() {
    nodes.type(
        Target.class,
        text -> {
          throw new IllegalArgumentException("no unit is called " + text);
        });

    assertThatThrownBy(() -> start("<Aim target='Bob'/>"))
        .hasMessageContaining("no unit is called Bob");
  }
}
