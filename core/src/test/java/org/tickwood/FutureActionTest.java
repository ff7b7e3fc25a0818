package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.model.Status.FAILURE;
import static org.tickwood.model.Status.RUNNING;
import static org.tickwood.model.Status.SUCCESS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleOutput;

/** Marked methods that return a future. The tests complete each one themselves. */
class FutureActionTest {
  /** It stays open after a cancel, as the goal of a robot does until that has stopped. */
  static final class Goal extends CompletableFuture<Double> {
    int cancels;

    @Override
    public boolean cancel(boolean interrupts) {
      cancels++;
      return false;
    }
  }

  private final List<CompletableFuture<Object>> begun = new ArrayList<>();
  private final Goal goal = new Goal();
  private Supplier<CompletableFuture<Object>> next = CompletableFuture::new;

  @SuppressWarnings("unchecked")
  private <T> CompletableFuture<T> begin() {
    begun.add(next.get());
    return (CompletableFuture<T>) last();
  }

  private CompletableFuture<Object> last() {
    return begun.get(begun.size() - 1);
  }

  final class Skills {
    @AsAction(claims = "wheels")
    CompletableFuture<Void> dock() {
      return begin();
    }

    @AsAction
    CompletableFuture<Boolean> ask() {
      return begin();
    }

    @AsAction
    CompletionStage<Status> decide() {
      return FutureActionTest.this.<Status>begin().minimalCompletionStage();
    }

    @AsAction(output = "path")
    CompletableFuture<? extends CharSequence> plan(String to) {
      return FutureActionTest.this.<String>begin().thenApply(via -> via == null ? null : via + to);
    }

    @AsAction(output = "meters", claims = "wheels")
    Goal drive() {
      return goal;
    }
  }

  private Instance start(Engine engine, String tree) {
    return new Loader(new Nodes().scan(new Skills()))
        .engine(engine)
        .quiet()
        .load(Rig.xml(tree))
        .newInstance();
  }

  private Status ending(Instance instance, Object value) {
    int before = begun.size();
    assertThat(List.of(instance.tick(), instance.tick())).containsOnly(RUNNING);
    assertThat(begun).hasSize(before + 1);
    last().complete(value);
    return instance.tick();
  }

  @OnBothEngines
  void theValueIsTheResult(Engine engine) {
    assertThat(ending(start(engine, "<Dock/>"), null)).isEqualTo(SUCCESS);
    Instance ask = start(engine, "<Ask/>");
    assertThat(List.of(ending(ask, true), ending(ask, false), ending(ask, null)))
        .containsExactly(SUCCESS, FAILURE, FAILURE);
    Instance decide = start(engine, "<Decide/>");
    assertThat(List.of(ending(decide, SUCCESS), ending(decide, FAILURE)))
        .containsExactly(SUCCESS, FAILURE);
    assertThatThrownBy(() -> ending(decide, RUNNING))
        .hasMessageEndingWith("its future gave RUNNING, but only SUCCESS or FAILURE can end it");
  }

  @OnBothEngines
  void anOutputLandsInTheTickThatSeesTheEnd(Engine engine) throws InterruptedException {
    Instance instance = start(engine, "<Plan to='lab' path='{path}'/>");
    assertThat(ending(instance, null)).isEqualTo(FAILURE);
    instance.tick();
    Thread worker = new Thread(() -> last().complete("hall, "));
    worker.start();
    worker.join();
    assertThat(instance.get("path")).isNull();
    assertThat(instance.tick()).isEqualTo(SUCCESS);
    assertThat(instance.get("path")).isEqualTo("hall, lab");
  }

  @OnBothEngines
  void aFutureThatIsDoneOrNullEndsTheFirstTick(Engine engine) {
    Instance instance = start(engine, "<Ask/>");
    next = () -> CompletableFuture.completedFuture(true);
    assertThat(instance.tick()).isEqualTo(SUCCESS);
    next = () -> null;
    assertThat(instance.tick()).isEqualTo(FAILURE);
  }

  @OnBothEngines
  void anExceptionFailsTheTickWithItsCause(Engine engine) {
    for (String tree : List.of("<Dock/>", "<Plan to='lab'/>")) {
      Instance instance = start(engine, tree);
      instance.tick();
      IOException cause = new IOException("no map");
      last().completeExceptionally(cause);
      assertThatThrownBy(instance::tick)
          .hasMessageMatching("tree.xml:1:1: \\w+: threw java.io.IOException: no map")
          .cause()
          .isSameAs(cause);
      assertThat(instance.tick()).isEqualTo(RUNNING);
    }
  }

  @OnBothEngines
  void aCancelBySomebodyElseIsAFailure(Engine engine) {
    for (String tree : List.of("<Dock/>", "<Decide/>", "<Plan to='lab'/>")) {
      Instance instance = start(engine, tree);
      instance.tick();
      last().cancel(false);
      assertThat(instance.tick()).isEqualTo(FAILURE);
    }
  }

  @OnBothEngines
  void aHaltCancelsTheFutureAndDropsItsValue(Engine engine) {
    Instance dock = start(engine, "<Dock/>");
    dock.tick();
    dock.halt();
    assertThat(last()).isCancelled();

    Instance plan = start(engine, "<Plan to='lab' path='{path}'/>");
    plan.tick();
    last().complete("old, ");
    plan.halt();
    assertThat(plan.tick()).isEqualTo(RUNNING);
    assertThat(plan.get("path")).isNull();
  }

  @OnBothEngines
  void theInstanceSleepsUntilTheFutureIsDone(Engine engine) {
    Crowd crowd = new Crowd();
    crowd.add(start(engine, "<Sequence><Dock/><Ask/></Sequence>"));
    crowd.tick();
    crowd.tick();
    assertThat(crowd.tick()).isZero();
    last().complete(null);
    assertThat(crowd.tick()).isOne();
    assertThat(begun).hasSize(2);
  }

  @OnBothEngines
  void aFutureThatOutlivesItsCancelIsStillStopping(Engine engine) {
    Instance instance =
        start(
            engine,
            """
            <ReactiveFallback>
              <ReactiveSequence><ScriptCondition code="low"/><Dock/></ReactiveSequence>
              <Drive meters="{meters}"/>
            </ReactiveFallback>
            """);
    instance.set("low", false);
    instance.tick();
    instance.set("low", true);
    instance.tick();
    instance.tick();
    assertThat(goal.cancels).isOne();
    assertThat(begun).isEmpty();
    goal.complete(2.5);
    instance.tick();
    assertThat(begun).hasSize(1);
    assertThat(instance.get("meters")).isNull();
  }

  static final class Unnamed {
    @AsAction
    static Goal drive() {
      return null;
    }
  }

  static final class Empty {
    @AsAction(output = "pose")
    static CompletableFuture<Void> find() {
      return null;
    }
  }

  static final class Writing {
    @AsAction
    static CompletableFuture<Void> measure(DoubleOutput meters) {
      return null;
    }
  }

  static final class Blocking {
    @AsAction(blocking = true)
    static CompletableFuture<Void> go() {
      return null;
    }
  }

  static final class Mute {
    @AsAction
    static Future<Boolean> go() {
      return null;
    }
  }

  static final class Asking {
    @AsCondition
    static CompletableFuture<Boolean> isFree() {
      return null;
    }
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(
        Arguments.of(Unnamed.class, "Unnamed.drive returns a future of Double; name the port"),
        Arguments.of(Empty.class, "its future must give a value"),
        Arguments.of(Writing.class, "so it cannot take a DoubleOutput"),
        Arguments.of(Blocking.class, "cannot be blocking too"),
        Arguments.of(Mute.class, "return a CompletableFuture"),
        Arguments.of(Asking.class, "must return boolean"));
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aMistakeIsRefusedAtRegistration(Class<?> owner, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Nodes().scan(owner))
        .withMessageContaining(message);
  }
}
