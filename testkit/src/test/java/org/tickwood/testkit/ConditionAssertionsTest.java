package org.tickwood.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.testkit.ConditionAssertions.conditions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.tickwood.AsCondition;
import org.tickwood.Nodes;
import org.tickwood.Service;
import org.tickwood.model.Status;
import org.tickwood.node.Condition;
import org.tickwood.node.ConditionPorts;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Input;
import org.tickwood.node.View;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;

class ConditionAssertionsTest {
  private final Nodes nodes = new Nodes();

  /** Stands for what the test kit cannot reach, such as a device behind a native call. */
  private static final class Hidden {
    static final ThreadLocal<Integer> READS = ThreadLocal.withInitial(() -> 0);

    static int read() {
      READS.set(READS.get() + 1);
      return READS.get();
    }
  }

  static final class Statics {
    static int calls;

    @AsCondition(allowEffects = "under test")
    static boolean counts() {
      return ++calls > 0;
    }
  }

  static final class Robot {
    final Map<String, List<Integer>> visits = new HashMap<>(Map.of("dock", new ArrayList<>()));
    final Robot self = this;
    boolean ready;
  }

  record Serviced() {
    @AsCondition(allowEffects = "under test")
    boolean claims(@Service Robot robot) {
      robot.ready = true;
      return true;
    }
  }

  /** Lets a condition past the verifier, as one that it cannot prove would be. */
  private void unverified(String id, Function<ConditionPorts, Condition> factory) {
    nodes.condition(
        id,
        ports -> {
          ports.allowEffects("under test");
          return factory.apply(ports);
        });
  }

  @Test
  void callsAConditionAHundredTimesByDefault() {
    AtomicInteger calls = new AtomicInteger();
    unverified("Counted", ports -> view -> calls.incrementAndGet() > 0);

    conditions(nodes).ignoring(AtomicInteger.class).assertRepeatable("Counted");
    assertThat(calls).hasValue(100);
    conditions(nodes).ignoring(AtomicInteger.class).times(7).assertRepeatable("Counted");
    assertThat(calls).hasValue(107);
  }

  @Test
  void aConditionWithAMarkIsRepeatable() {
    nodes.condition(
        "Moved",
        ports -> {
          DoubleInput x = ports.inputDouble("x");
          DoubleInput before = ports.mark().remember(x);
          return view -> x.get(view) == before.get(view);
        });

    conditions(nodes).given("x", 1.0).assertRepeatable("Moved");
  }

  @Test
  void showsAChangedCapture() {
    AtomicInteger count = new AtomicInteger();
    unverified("Counts", ports -> view -> count.incrementAndGet() > 0);

    assertFails(
        () -> conditions(nodes).assertRepeatable("Counts"),
        "Asking Counts changed\n  Counts::1.(captured AtomicInteger): 0 -> 1");
  }

  @Test
  void showsAChangedInput() {
    unverified(
        "Sorts",
        ports -> {
          Input<double[]> ranges = ports.input("ranges", double[].class);
          return view -> {
            Arrays.sort(ranges.get(view));
            return true;
          };
        });

    assertFails(
        () -> conditions(nodes).given("ranges", new double[] {2, 1}).assertRepeatable("Sorts"),
        "Asking Sorts changed\n  blackboard[ranges][0]: 2.0 -> 1.0");
  }

  @Test
  void showsAChangeDeepInTheAgent() {
    unverified("Visits", ports -> view -> view.agent(Robot.class).self.visits.get("dock").add(3));

    assertFails(
        () -> conditions(nodes).agent(new Robot()).assertRepeatable("Visits"),
        "Asking Visits changed\n  agent.visits[dock][0]: absent -> 3");
  }

  @Test
  void seesStaticFieldsServicesAndGenerators() {
    Random dice = new Random(1);
    unverified("Rolls", ports -> view -> dice.nextInt(6) < 6);
    nodes.service(Robot.class, new Robot()).scan(Statics.class).scan(new Serviced());

    assertThatThrownBy(() -> conditions(nodes).assertRepeatable("Counts"))
        .hasMessageContaining("Statics.calls: ");
    assertThatThrownBy(() -> conditions(nodes).assertRepeatable("Claims"))
        .hasMessageEndingWith("service Robot.ready: false -> true");
    assertThatThrownBy(() -> conditions(nodes).assertRepeatable("Rolls"))
        .hasMessageContaining("a Random in state");
  }

  @Test
  void seesHiddenStateThatIsWatchedOrThatChangesTheAnswer() {
    unverified("Reads", ports -> view -> Hidden.read() < 50);

    Hidden.READS.set(0);
    assertFails(
        () -> conditions(nodes).watching("reads", Hidden.READS::get).assertRepeatable("Reads"),
        "Asking Reads changed\n  reads: 0 -> 1");
    Hidden.READS.set(0);
    assertFails(
        () -> conditions(nodes).assertRepeatable("Reads"),
        "Reads gave SUCCESS at first, and FAILURE in call 50");
  }

  @Test
  void findsConditionsThatDependOnTheirOrder() {
    unverified(
        "Arms",
        ports ->
            view -> {
              Hidden.READS.set(0);
              return true;
            });
    unverified("Fires", ports -> view -> Hidden.read() == 1);
    nodes.condition("Holds", ports -> view -> true);

    conditions(nodes).assertIndependent("Arms", "Holds");
    assertFails(
        () -> conditions(nodes).assertIndependent("Arms", "Fires"),
        "Fires gave SUCCESS in the written order, and FAILURE in the order [Fires]");
  }

  interface Sensor {
    boolean isOn();
  }

  /** Has an effect only after the tree's action has run. */
  static final class Latch implements Sensor {
    int steps;
    boolean seen;

    /** The verifier does not know which functions an agent's list holds. */
    final List<BooleanSupplier> probes = List.of(this::probe);

    @Override
    public boolean isOn() {
      return probes.get(0).getAsBoolean();
    }

    private boolean probe() {
      seen |= steps > 2;
      return true;
    }
  }

  @Test
  void checksATreeInEveryStateThatItReaches() {
    nodes.condition("Senses", ports -> view -> view.agent(Sensor.class).isOn());
    nodes.action("Step", ports -> tick -> Status.of(++tick.agent(Latch.class).steps > 0));
    Document tree =
        XmlReader.read(
            "tree.xml",
            "<KeepRunningUntilFailure><Fallback><Step/><Senses/></Fallback></KeepRunningUntilFailure>");

    conditions(nodes).agent(new Latch()).times(2).assertIndependent(tree);
    assertFails(
        () -> conditions(nodes).agent(new Latch()).assertIndependent(tree),
        "Asking Senses changed\n  agent.seen: false -> true");
  }

  @Test
  void refusesATestThatCouldNotFail() {
    nodes.condition("Holds", ports -> view -> true);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> conditions(nodes).given("levle", 1).assertRepeatable("Holds"))
        .withMessage("'levle' is given, but is not a port of Holds");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> conditions(nodes).assertRepeatable("Hold"))
        .withMessage("no condition is registered as 'Hold'");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> conditions(nodes).assertIndependent(XmlReader.read("t.xml", "<AlwaysSuccess/>")))
        .withMessage("the tree has no Java condition to test");
  }

  private static void assertFails(ThrowingCallable assertion, String message) {
    assertThatThrownBy(assertion).isInstanceOf(AssertionError.class).hasMessage(message);
  }

  static final class Nested {
    static int calls;

    static Condition lambda() {
      return view -> ++calls > 0;
    }

    static final class Inner implements Condition {
      private static final long serialVersionUID = 1;

      @Override
      public boolean test(View view) {
        return ++calls > 0;
      }
    }
  }

  @Test
  void seesTheStaticFieldsOfEveryClassAroundTheCode() {
    unverified("Lambda", ports -> Nested.lambda());
    unverified("Inner", ports -> new Nested.Inner());

    for (String id : List.of("Lambda", "Inner")) {
      assertThatThrownBy(() -> conditions(nodes).assertRepeatable(id))
          .hasMessageContaining("$Nested.calls: ");
    }
  }
}
