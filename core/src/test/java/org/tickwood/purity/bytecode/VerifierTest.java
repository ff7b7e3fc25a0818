package org.tickwood.purity.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.tickwood.purity.bytecode.StubPorts.verify;

import java.lang.reflect.Proxy;
import java.time.Clock;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.tickwood.node.Condition;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.Input;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.purity.Effect;
import org.tickwood.purity.Verdict;

class VerifierTest {
  private static final Logger LOG = Logger.getLogger("robot");

  private final Verifier verifier = new Verifier();

  interface Sensor {
    double read();
  }

  static final class Constant implements Sensor {
    @Override
    public double read() {
      return 1;
    }
  }

  static class Counting implements Sensor {
    int reads;

    @Override
    public double read() {
      return count();
    }

    private int count() {
      return ++reads;
    }
  }

  @Effect
  static class Publisher {
    void publish(String message) {}

    Condition isReady() {
      return view -> true;
    }
  }

  static class Client {
    boolean call() {
      return true;
    }

    boolean isConnected() {
      return true;
    }
  }

  @Test
  void explainsTheChainDownToTheLine() {
    Verdict verdict = verifier.verify(above(new Counting()));

    assertThat(verdict.explain().replaceAll(":\\d+", ":N"))
        .isEqualTo(
            """
            It writes the field VerifierTest.Counting.reads of a captured VerifierTest.Sensor.
              in org.tickwood.purity.bytecode.VerifierTest.lambda(VerifierTest.java:N)
              calling org.tickwood.purity.bytecode.VerifierTest$Counting.read(VerifierTest.java:N)
              calling org.tickwood.purity.bytecode.VerifierTest$Counting.count(VerifierTest.java:N)
            Move the effect into an action. To remember a value or a time, use ports.mark().\
            """);
  }

  @Test
  void pointsAtTheLineOfTheEffect() {
    int line = new Throwable().getStackTrace()[0].getLineNumber();
    Verdict verdict = verifier.verify(view -> new ArrayList<>(List.of(1)).add(2) && sleep());

    assertThat(verdict.chain().get(0).getLineNumber()).isEqualTo(line + 1);
  }

  private static boolean sleep() {
    LockSupport.parkNanos(1);
    return true;
  }

  @Test
  void stopsEachFaultOfTheClassicBadCondition() {
    int[] checks = {0};
    Publisher debug = new Publisher();
    DoubleOutput stamp = (tick, value) -> {};

    assertRefused(view -> checks[0]++ > 0, "writes an element of a captured int[]");
    assertRefused(
        view -> {
          debug.publish("checking");
          return true;
        },
        "calls VerifierTest.Publisher.publish, which is marked as an effect");
    assertRefused(
        view -> {
          stamp.set((Tick) view, (double) view.nanoTime());
          return true;
        },
        "calls DoubleOutput.set, which writes the blackboard");
  }

  @Test
  void provesAThresholdCheckWithADebugLog() {
    Verdict verdict =
        verify(
            ports -> {
              DoubleInput level = ports.inputDouble("level");
              return view -> {
                LOG.fine("battery at " + level.get(view));
                return level.get(view) > 20;
              };
            });

    assertThat(verdict.level()).isEqualTo(Verdict.Level.PURE);
  }

  @Test
  void neverCallsAReaderOfOutsideStatePure() {
    Clock clock = Clock.systemUTC();
    double[] limits = {1};
    AtomicBoolean flag = new AtomicBoolean();
    List<AtomicBoolean> flags = List.of(flag);
    Counting sensor = new Counting();
    List<Condition> readers =
        List.of(
            view -> clock.millis() > 0,
            view -> limits[0] > 0,
            view -> flags.get(0).get(),
            view -> ("" + flags).isEmpty(),
            view -> sensor.reads > 0,
            view -> view.nanoTime() > 0,
            view -> view.agent(String.class).isEmpty(),
            view -> System.getenv("ROBOT") == null,
            view -> Math.random() < 0.5);

    assertThat(readers).allSatisfy(each -> assertLevel(each, Verdict.Level.READS_OUTSIDE_STATE));
  }

  @Test
  void leavesWhatItCannotDecideUnproven() {
    Sensor proxy =
        (Sensor)
            Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Sensor.class}, (p, m, a) -> 0.0);
    Level[] level = {Level.FINE};
    CompletableFuture<Boolean> reply = new CompletableFuture<>();
    List<Condition> undecidable =
        List.of(
            above(proxy),
            view -> view.agent(BooleanSupplier.class).getAsBoolean(),
            view -> reply.isDone() && reply.join(),
            view -> String.class.getMethods().length > 0,
            view -> {
              LOG.log(level[0], "checked");
              return true;
            });

    assertThat(undecidable).allSatisfy(each -> assertLevel(each, Verdict.Level.UNPROVEN));
  }

  @Test
  void aFieldThatCanBeReassignedShowsEffectsButProvesNothing() {
    final class Holder implements Condition {
      Sensor sensor = new Constant();

      @Override
      public boolean test(View view) {
        return sensor.read() > 0;
      }
    }
    Holder holder = new Holder();

    assertLevel(holder, Verdict.Level.UNPROVEN);
    holder.sensor = new Counting();
    assertLevel(holder, Verdict.Level.EFFECT);
  }

  @Test
  void doesNotBlameAPlainLambdaForItsLookAlike() {
    int[] cells = {0};
    DoubleSupplier reads = () -> cells[0];
    DoubleSupplier writes = () -> cells[0]++;

    for (DoubleSupplier each : List.of(reads, writes)) {
      assertLevel(view -> each.getAsDouble() > 0, Verdict.Level.UNPROVEN);
    }
  }

  @Test
  void keepsAVerdictOnlyForTheSameCapturedClasses() {
    Verdict first = verifier.verify(above(new Constant()));

    assertThat(first.level()).isEqualTo(Verdict.Level.PURE);
    assertLevel(above(new Counting()), Verdict.Level.EFFECT);
    assertThat(verifier.verify(above(new Constant()))).isSameAs(first);
  }

  @Test
  void keepsAVerdictOnlyForTheSameListOfParts() {
    Condition harmless = above(new Constant());

    assertLevel(allOf(List.of(harmless)), Verdict.Level.PURE);
    assertLevel(allOf(List.of(harmless, above(new Counting()))), Verdict.Level.EFFECT);
  }

  @Test
  void marksApplyFromThenOnAndToSubtypes() {
    Client client = new Client() {};
    Condition calls = view -> client.call();
    Condition asks = view -> client.isConnected();
    assertLevel(calls, Verdict.Level.PURE);

    verifier.markEffect(Client.class, "call");
    assertLevel(calls, Verdict.Level.EFFECT);
    assertLevel(asks, Verdict.Level.PURE);

    verifier.markEffect(Client.class);
    assertLevel(asks, Verdict.Level.EFFECT);
  }

  @Test
  void aMarkedTypeMayBePrintedAndMayHoldConditions() {
    Object publisher = new Publisher();

    assertLevel(view -> ("" + publisher).isEmpty(), Verdict.Level.PURE);
    assertLevel(new Publisher().isReady(), Verdict.Level.PURE);
  }

  @Test
  void refusesToMarkAMisspeltMethod() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> verifier.markEffect(Client.class, "cal"))
        .withMessageEndingWith("Client has no method named cal");
  }

  @Test
  void tellsTheKeysOfAMapFromItsValues() {
    List<String> shared = new ArrayList<>();

    assertLevel(
        view -> Map.of(shared, new ArrayList<>(), 2, new ArrayList<>()).get(2).add(1),
        Verdict.Level.READS_OUTSIDE_STATE);
    assertLevel(
        view -> Map.of(1, new ArrayList<String>(), 2, shared).get(2).add("a"),
        Verdict.Level.EFFECT);
  }

  enum Counter {
    ONLY;

    @SuppressWarnings("ImmutableEnumChecker")
    int count;
  }

  @Test
  void followsEnumConstantsOutOfTheJdk() {
    assertLevel(
        view -> EnumSet.allOf(Counter.class).iterator().next().count++ > 0, Verdict.Level.EFFECT);
    assertLevel(view -> Counter.valueOf("ONLY").count++ > 0, Verdict.Level.EFFECT);
  }

  static final class Device {
    static final Sensor SENSOR = new Counting();

    static {
      DEVICE_OPENED.set(true);
    }
  }

  private static final AtomicBoolean DEVICE_OPENED = new AtomicBoolean();

  @Test
  void runsNoInitialiser() {
    assertLevel(view -> Device.SENSOR.read() > 0, Verdict.Level.EFFECT);
    assertThat(DEVICE_OPENED).isFalse();
  }

  @Test
  void givesUpOnConditionsThatNestWithoutEnd() {
    Condition nested = above(new Counting());
    for (int i = 0; i < 1000; i++) {
      nested = allOf(List.of(nested, nested));
    }

    assertLevel(nested, Verdict.Level.UNPROVEN);
  }

  @Test
  void aWriteThroughAnInputIsAnEffect() {
    Verdict verdict =
        verify(
            ports -> {
              Input<Counting> sensor = ports.input("sensor", Counting.class);
              return view -> sensor.get(view).read() > 0;
            });

    assertThat(verdict.reason()).endsWith("reads of an input");
  }

  private static Condition above(Sensor sensor) {
    return view -> sensor.read() > 0;
  }

  private static Condition allOf(List<Condition> parts) {
    return view -> parts.stream().allMatch(part -> part.test(view));
  }

  private void assertRefused(Condition condition, String reason) {
    assertLevel(condition, Verdict.Level.EFFECT);
    assertThat(verifier.verify(condition).reason()).isEqualTo(reason);
  }

  private void assertLevel(Condition condition, Verdict.Level level) {
    Verdict verdict = verifier.verify(condition);
    assertThat(verdict.level()).as(verdict.explain()).isEqualTo(level);
  }
}
