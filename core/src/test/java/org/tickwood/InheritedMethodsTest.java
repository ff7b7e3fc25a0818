package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tickwood.model.NodeModel;
import org.tickwood.model.Status;

/** {@link Nodes#scan} finds the methods that a caller of the object would reach. */
class InheritedMethodsTest {
  private final Nodes nodes = new Nodes();
  private final List<Object> heard = new ArrayList<>();

  private Status tick(String tree) {
    return new Loader(nodes).load(Rig.xml(tree)).newInstance().tick();
  }

  interface Horn {
    void sound(String what);

    @AsAction
    default void honk() {
      sound("honk");
    }
  }

  interface LoudHorn extends Horn {}

  @Test
  void anInterfaceBringsItsMarkedMethods() {
    LoudHorn horn = heard::add;
    nodes.scan(horn);

    assertThat(tick("<Honk/>")).isEqualTo(Status.SUCCESS);
    assertThat(heard).containsExactly("honk");
  }

  abstract static class Sink<T> {
    @AsAction
    abstract void take(T value);
  }

  @Test
  void anOverrideOfAGenericMethodIsOneNodeWithTheNarrowerPort() {
    nodes.scan(
        new Sink<Integer>() {
          @AsAction
          @Override
          void take(Integer value) {
            heard.add(value);
          }
        });

    assertThat(tick("<Take value='7'/>")).isEqualTo(Status.SUCCESS);
    assertThat(heard).containsExactly(7);
  }

  @Test
  void anOverrideNeedNotRepeatTheMark() {
    nodes.scan(
        new Sink<Integer>() {
          @Override
          void take(Integer value) {
            heard.add(value);
          }
        });

    assertThat(tick("<Take value='7'/>")).isEqualTo(Status.SUCCESS);
    assertThat(heard).containsExactly(7);
  }

  static class Base {
    @AsAction("First")
    static void step() {}

    @AsCondition
    boolean isReady() {
      return true;
    }
  }

  static final class Hiding extends Base {
    @AsAction("Second")
    static void step() {}
  }

  @Test
  void aMethodThatOnlySharesANameHidesNoNode() {
    assertThat(nodes.scan(new Hiding()).models())
        .extracting(NodeModel::id)
        .containsExactlyInAnyOrder("First", "Second", "IsReady");
  }

  static final class Counting extends Base {
    private int calls;

    @Override
    boolean isReady() {
      return ++calls > 1;
    }
  }

  @Test
  void theOverrideIsWhatIsVerified() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> nodes.scan(new Counting()))
        .withMessageContaining("calls");
  }
}
