package org.tickwood.purity.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.tickwood.AsCondition;
import org.tickwood.Nodes;
import org.tickwood.node.Condition;
import org.tickwood.node.ConditionPorts;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Implementation;
import org.tickwood.node.View;
import org.tickwood.purity.Verdict;
import org.tickwood.purity.Verdict.Level;

/** Each plain lambda is judged by its own code, however it reaches its condition. */
@SuppressWarnings("UnnecessaryLambda") // Lambdas in fields are among the cases.
class LookAlikeLambdasTest {
  private static final Runnable IDLE = () -> {};
  private static final Runnable COUNT = () -> Helpers.calls++;

  private final Nodes nodes = new Nodes().refuseAtLoad();
  private final Runnable idle = () -> {};
  private final Runnable count = () -> Helpers.calls++;

  static final class Helpers {
    static int calls;

    private Helpers() {}

    static Condition after(Runnable step) {
      return view -> {
        step.run();
        return true;
      };
    }

    static <T> Condition is(Supplier<T> reading, T wanted) {
      return view -> wanted.equals(reading.get());
    }

    static Condition first(BooleanSupplier asked, BooleanSupplier unused) {
      return view -> unused != null && asked.getAsBoolean();
    }

    static Condition all(BooleanSupplier... tests) {
      List<BooleanSupplier> fixed = List.of(tests);
      return view -> fixed.stream().allMatch(BooleanSupplier::getAsBoolean);
    }

    static Function<ConditionPorts, Condition> onLevel(DoublePredicate test) {
      return ports -> {
        DoubleInput level = ports.inputDouble("level");
        return view -> test.test(level.get(view));
      };
    }

    static void add(Nodes nodes, String id, Runnable step) {
      nodes.condition(id, ports -> after(step));
    }

    static void rest() {}

    static void count() {
      calls++;
    }
  }

  record After(Runnable step) implements Condition {
    @Override
    public boolean test(View view) {
      step.run();
      return true;
    }
  }

  private void assertOnlyCountsIsRefused() {
    Map<String, Verdict> verdicts = nodes.verdicts();
    assertThat(verdicts).containsOnlyKeys("Idle", "Counts");
    assertThat(verdicts.get("Counts"))
        .returns(Level.EFFECT, Verdict::level)
        .returns("writes the static field LookAlikeLambdasTest.Helpers.calls", Verdict::reason);
    assertThat(verdicts.get("Idle")).returns(Level.PURE, Verdict::level);
  }

  @Test
  void writtenInTheFactory() {
    nodes.condition("Idle", ports -> Helpers.after(() -> {}));
    nodes.condition("Counts", ports -> Helpers.after(() -> Helpers.calls++));
    assertOnlyCountsIsRefused();
  }

  @Test
  void withAResult() {
    nodes
        .condition("Counts", ports -> Helpers.is(() -> ++Helpers.calls, 1))
        .condition("Idle", ports -> Helpers.is(() -> 1, 1));
    assertOnlyCountsIsRefused();
  }

  @Test
  void asMethodReferences() {
    nodes.condition("Idle", ports -> Helpers.after(Helpers::rest));
    nodes.condition("Counts", ports -> Helpers.after(Helpers::count));
    assertOnlyCountsIsRefused();
  }

  @Test
  void inLocalVariables() {
    Runnable harmless = () -> {};
    Condition counts = Helpers.after(() -> Helpers.calls++);
    nodes.condition("Idle", ports -> Helpers.after(harmless)).condition("Counts", ports -> counts);
    assertOnlyCountsIsRefused();
  }

  @Test
  void inStaticFields() {
    nodes.condition("Idle", ports -> Helpers.after(IDLE));
    nodes.condition("Counts", ports -> Helpers.after(COUNT));
    assertOnlyCountsIsRefused();
  }

  @Test
  void inFields() {
    nodes.condition("Idle", ports -> Helpers.after(idle));
    nodes.condition("Counts", ports -> view -> Helpers.after(count).test(view));
    assertOnlyCountsIsRefused();
  }

  @Test
  void givenToAHelperThatMakesTheFactory() {
    nodes.condition("Idle", Helpers.onLevel(level -> level > 0));
    nodes.condition("Counts", Helpers.onLevel(level -> level > Helpers.calls++));
    assertOnlyCountsIsRefused();
  }

  @Test
  void givenToAHelperThatRegisters() {
    Helpers.add(nodes, "Idle", () -> {});
    Helpers.add(nodes, "Counts", () -> Helpers.calls++);
    assertOnlyCountsIsRefused();
  }

  private static Nodes library() {
    return new Nodes()
        .condition("Idle", ports -> Helpers.after(() -> {}))
        .condition("Counts", ports -> Helpers.after(() -> Helpers.calls++));
  }

  @Test
  void inAMethodWithoutParameters() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> library().models())
        .withMessageContainingAll("'Counts' is refused", "Helpers.calls");
  }

  @Test
  void givenToAConstructor() {
    nodes.register("Idle", new Implementation.OfCondition(ports -> new After(() -> {})));
    nodes.register(
        "Counts", new Implementation.OfCondition(ports -> new After(() -> Helpers.calls++)));
    assertOnlyCountsIsRefused();
  }

  @Test
  void besideOneThatIsNotCalled() {
    nodes.condition("Idle", ports -> Helpers.first(() -> true, () -> Helpers.calls++ > 0));
    nodes.condition("Counts", ports -> Helpers.first(() -> Helpers.calls++ > 0, () -> true));
    assertOnlyCountsIsRefused();
  }

  @Test
  void amongSeveral() {
    nodes.condition("Harmless", ports -> Helpers.all(() -> true, () -> false));
    nodes.condition("Counts", ports -> Helpers.all(() -> true, () -> Helpers.calls++ > 0));

    assertThat(nodes.verdicts().values())
        .extracting(Verdict::level)
        .containsExactly(Level.PURE, Level.EFFECT);
  }

  record Checks(BooleanSupplier harmless, BooleanSupplier counting) {
    @AsCondition
    boolean idle() {
      return harmless.getAsBoolean();
    }

    @AsCondition
    boolean counts() {
      return counting.getAsBoolean();
    }
  }

  @Test
  void inAScannedObject() {
    nodes.scan(new Checks(() -> true, () -> Helpers.calls++ > 0));
    assertOnlyCountsIsRefused();
  }

  @Test
  void aChoiceThatIsMadeAtRunTimeStaysUnproven() {
    for (String id : List.of("Idle", "Counts")) {
      Runnable step = id.equals("Idle") ? () -> {} : () -> Helpers.calls++;
      nodes.condition(id, ports -> Helpers.after(step));
    }

    assertThat(nodes.verdicts().values()).extracting(Verdict::level).containsOnly(Level.UNPROVEN);
  }
}
