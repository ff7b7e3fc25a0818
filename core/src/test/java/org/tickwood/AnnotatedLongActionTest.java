package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.model.Status.FAILURE;
import static org.tickwood.model.Status.RUNNING;
import static org.tickwood.model.Status.SUCCESS;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tickwood.model.Habit;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.Status;
import org.tickwood.node.IntOutput;
import org.tickwood.node.LongAction;
import org.tickwood.node.Resumable;
import org.tickwood.node.SavedFields;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/** Long actions as marked classes, and as marked methods that return no future. */
class AnnotatedLongActionTest {
  static final class Robot {
    final List<String> log = new ArrayList<>();
    int speed;
  }

  record Floor(int stepsToRoom) {}

  @AsAction(claims = "wheels")
  static final class GoTo {
    private final Floor floor;
    private int left;

    GoTo(@Service Floor floor) {
      this.floor = floor;
    }

    void start(@Agent Robot robot, String room) {
      robot.log.add("to " + room);
      robot.speed = 1;
      left = floor.stepsToRoom();
    }

    Status running(Tick tick, IntOutput remaining) {
      remaining.set(tick, --left);
      return left > 0 ? RUNNING : SUCCESS;
    }

    void halted(@Agent Robot robot, String room) {
      robot.log.add("not to " + room);
    }

    boolean isStopping(@Agent Robot robot) {
      return robot.speed != 0;
    }
  }

  static final class Skills {
    int beeps;

    @AsAction("Beep")
    final class Beeping {
      Status running(@Port(byDefault = "2") int times) {
        return ++beeps < times ? RUNNING : SUCCESS;
      }
    }

    @AsAction
    static final class Nap {
      private long end;

      void start(View view, long millis) {
        end = view.nanoTime() + millis * 1_000_000;
      }

      Status running(View view) {
        return waitNanos(view) > 0 ? RUNNING : SUCCESS;
      }

      long waitNanos(View view) {
        return end - view.nanoTime();
      }
    }

    @AsAction(habits = Habit.LONG, claims = "wheels")
    Status speedUp(@Agent Robot robot, int to) {
      return ++robot.speed < to ? RUNNING : SUCCESS;
    }

    @AsAction(claims = "wheels")
    LongAction follow(@Agent Robot robot, String whom) {
      if (whom.equals("ghost")) {
        throw new IllegalStateException("no such thing");
      }
      return whom.equals("nobody") ? null : new Following(robot, whom);
    }
  }

  record Following(Robot robot, String whom) implements LongAction {
    @Override
    public Status start(Tick tick) {
      robot.log.add("after " + whom);
      robot.speed = 1;
      return RUNNING;
    }

    @Override
    public Status running(Tick tick) {
      return robot.speed > 0 ? RUNNING : SUCCESS;
    }

    @Override
    public void halted(Tick tick) {
      robot.log.add("lost " + whom);
    }

    @Override
    public boolean isStopping(View view) {
      return robot.speed != 0;
    }
  }

  private final Robot robot = new Robot();
  private final Skills skills = new Skills();
  private final Nodes nodes =
      new Nodes().service(Floor.class, new Floor(2)).scan(GoTo.class).scan(skills);

  private Program load(Engine engine, String tree) {
    return new Loader(nodes).engine(engine).quiet().load(Rig.xml(tree));
  }

  private NodeModel model(String id) {
    return nodes.models().stream().filter(it -> it.id().equals(id)).findAny().orElseThrow();
  }

  @OnBothEngines
  void eachAgentHasItsOwnObjectForEachNode(Engine engine) {
    Program program =
        load(engine, "<Sequence><GoTo room='lab' remaining='{n}'/><GoTo room='hall'/></Sequence>");
    Instance one = program.newInstance(robot);
    Instance other = program.newInstance(new Robot());

    assertThat(List.of(one.tick(), one.tick(), other.tick())).containsOnly(RUNNING);
    assertThat(one.get("n")).isEqualTo(1);
    assertThat(List.of(one.tick(), one.tick(), one.tick()))
        .containsExactly(RUNNING, RUNNING, SUCCESS);
    assertThat(robot.log).containsExactly("to lab", "to hall");
    assertThat(other.tick()).isEqualTo(RUNNING);
    assertThat(other.get("n")).isEqualTo(1);
  }

  @OnBothEngines
  void aSuccessorWaitsForAHaltedActionToStop(Engine engine) {
    for (String first : List.of("GoTo room='cat'", "Follow whom='cat'")) {
      robot.log.clear();
      Instance instance =
          load(
                  engine,
                  """
                  <ReactiveFallback>
                    <ReactiveSequence>
                      <ScriptCondition code="low"/><GoTo room="dock"/>
                    </ReactiveSequence>
                    <%s/>
                  </ReactiveFallback>
                  """
                      .formatted(first))
              .newInstance(robot);
      instance.set("low", false);
      instance.tick();
      instance.set("low", true);
      instance.tick();
      instance.tick();
      assertThat(robot.log).hasSize(2).last().isIn("not to cat", "lost cat");
      robot.speed = 0;
      instance.tick();
      assertThat(robot.log).hasSize(3).endsWith("to dock");
    }
  }

  @OnBothEngines
  void withoutAStartMethodTheFirstTickCallsRunning(Engine engine) {
    Instance instance = load(engine, "<Beep/>").newInstance();
    assertThat(List.of(instance.tick(), instance.tick())).containsExactly(RUNNING, SUCCESS);
    assertThat(skills.beeps).isEqualTo(2);
  }

  @OnBothEngines
  void aClassThatSaysHowLongItWaitsLetsItsInstanceSleep(Engine engine) {
    VirtualClock clock = new VirtualClock();
    Crowd crowd = new Crowd(clock);
    crowd.add(load(engine, "<Nap millis='100'/>").newInstance(null, clock));
    crowd.tick();
    crowd.tick();
    assertThat(crowd.tick()).isZero();
    clock.advance(Duration.ofMillis(100));
    assertThat(crowd.tick()).isOne();
  }

  @OnBothEngines
  void aLongMethodIsCalledUntilItFinishes(Engine engine) {
    Instance instance = load(engine, "<SpeedUp to='3'/>").newInstance(robot);
    assertThat(List.of(instance.tick(), instance.tick(), instance.tick()))
        .containsExactly(RUNNING, RUNNING, SUCCESS);
  }

  @OnBothEngines
  void aMethodMakesANewLongActionAtEachStart(Engine engine) {
    Instance instance = load(engine, "<Follow whom='{whom}'/>").newInstance(robot);
    instance.set("whom", "cat");
    assertThat(instance.tick()).isEqualTo(RUNNING);
    instance.set("whom", "nobody");
    assertThat(instance.tick()).isEqualTo(RUNNING);
    robot.speed = 0;
    assertThat(instance.tick()).isEqualTo(SUCCESS);
    instance.set("whom", "ghost");
    assertThatThrownBy(instance::tick).hasMessageContaining("no such thing");
    instance.set("whom", "nobody");
    assertThat(instance.tick()).isEqualTo(FAILURE);
    assertThat(robot.log).containsExactly("after cat");
  }

  @AsAction
  static final class Wait {
    Status running() throws InterruptedException {
      Thread.currentThread().interrupt();
      new CountDownLatch(1).await();
      return SUCCESS;
    }

    void halted(@Agent Robot robot) {
      robot.log.add("halted");
    }
  }

  @OnBothEngines
  void aHookThatThrowsIsFollowedByAHalt(Engine engine) {
    nodes.scan(Wait.class);
    assertThatThrownBy(load(engine, "<Wait/>").newInstance(robot)::tick)
        .hasMessage("tree.xml:1:1: Wait: threw java.lang.InterruptedException");
    assertThat(Thread.interrupted()).isTrue();
    assertThat(robot.log).containsExactly("halted");
  }

  @AsAction
  static final class Count implements Resumable {
    private int done;

    void start(@Agent Robot robot) {
      robot.log.add("counting");
      done = 0;
    }

    Status running(Tick tick, IntOutput count) {
      count.set(tick, ++done);
      return RUNNING;
    }

    @Override
    public void save(SavedFields state) {
      state.put("done", done);
    }

    @Override
    public void restore(SavedFields state) {
      done = state.getInt("done");
    }
  }

  @OnBothEngines
  void aResumableClassGoesOnAfterARestoreAndOthersStartAgain(Engine engine) throws IOException {
    nodes.scan(Count.class);
    Program program = load(engine, "<Parallel><Count count='{n}'/><GoTo room='lab'/></Parallel>");
    Instance first = program.newInstance(new Robot());
    first.tick();
    first.tick();
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    new Saver().save(List.of(first), saved);

    Instance second = program.newInstance(robot);
    new Saver().restore(List.of(second), new ByteArrayInputStream(saved.toByteArray()));
    second.tick();
    assertThat(second.get("n")).isEqualTo(2);
    assertThat(robot.log).containsExactly("to lab");
  }

  @AsAction
  static final class Grip {
    void start(@Agent Robot robot, String item) {
      robot.log.add("gripping " + item);
    }

    Status running(double force) {
      return RUNNING;
    }

    void halted(@Agent Robot robot) {
      robot.log.add("letting go");
    }
  }

  @OnBothEngines
  void aStartWhosePortCannotBeReadIsNotFollowedByAHalt(Engine engine) {
    nodes.scan(Grip.class);
    Instance instance = load(engine, "<Grip item='{item}' force='{force}'/>").newInstance(robot);
    assertThatThrownBy(instance::tick).hasMessageContaining("'item', which has no value");
    assertThat(robot.log).isEmpty();

    instance.set("item", "cup");
    instance.tick();
    assertThatThrownBy(instance::tick).hasMessageContaining("'force', which has no value");
    assertThat(robot.log).containsExactly("gripping cup", "letting go");
  }

  @OnBothEngines
  void aClassGoesOnAfterAReloadThoughItWasScannedAgain(Engine engine) {
    nodes.scan(Count.class);
    Instance instance = load(engine, "<Count count='{n}'/>").newInstance(robot);
    instance.tick();
    instance.tick();
    instance.reload(
        new Loader(new Nodes().scan(Count.class))
            .engine(engine)
            .load(Rig.xml("<Count count='{n}'/>")));
    instance.tick();
    assertThat(instance.get("n")).isEqualTo(2);
    assertThat(robot.log).containsExactly("counting");
  }

  @OnBothEngines
  void claimsKeepTwoFormsApart(Engine engine) {
    assertThatThrownBy(
            () -> load(engine, "<Parallel><GoTo room='lab'/><SpeedUp to='9'/></Parallel>"))
        .hasMessageContaining("resource-conflict");
  }

  @Test
  void theModelHasThePortsOfAllHooksAndOnlyTheHabitsThatTheyShow() {
    assertThat(model("GoTo").ports())
        .extracting(PortModel::name)
        .containsExactly("room", "remaining");
    assertThat(nodes.models()).allMatch(it -> it.has(Habit.LONG) && !it.has(Habit.INSTANT));
    assertThat(nodes.models().stream().filter(it -> it.has(Habit.SLEEPS)).map(NodeModel::id))
        .containsExactlyInAnyOrder("Nap", "Follow");
    assertThat(model("Follow").claims()).containsExactly("wheels");
  }

  @Test
  void aMemberClassMayBeScannedByItselfToo() {
    assertThat(nodes.scan(Skills.Nap.class).models()).hasSize(5);
  }

  abstract static class Runs {
    Status running() {
      return RUNNING;
    }
  }

  @AsAction
  static final class Idles {
    void start() {}
  }

  @AsAction
  static final class Ported extends Runs {
    void onHalted() {}
  }

  @AsAction
  static final class Unsure extends Runs {
    boolean start() {
      return true;
    }
  }

  @AsAction
  static final class Twice extends Runs {
    Status running(int times) {
      return RUNNING;
    }
  }

  @AsAction
  static final class Asks extends Runs {
    boolean isStopping(Tick tick) {
      return false;
    }
  }

  @AsAction
  static final class Built extends Runs {
    Built(@Agent Robot robot) {}
  }

  @AsAction(output = "pose")
  static final class Gives extends Runs {}

  @AsAction
  abstract static class Vague extends Runs {}

  @AsAction
  static final class Torn extends Runs {
    void start(@Port(byDefault = "1") int n) {}

    void halted(@Port(byDefault = "2") int n) {}
  }

  @AsAction
  static final class Unsaved extends Runs {
    void save(SavedFields state) {}
  }

  static final class Greets {
    @AsAction
    static void greet(String name) {}
  }

  static final class Silent {
    @AsAction(habits = Habit.LONG)
    static void go() {}
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(
        Arguments.of(Idles.class, "Idles needs a method 'running'"),
        Arguments.of(Ported.class, "'onHalted', which would never be called; name it 'halted'"),
        Arguments.of(Unsure.class, "Unsure.start must return Status or nothing"),
        Arguments.of(Twice.class, "more than one method 'running'"),
        Arguments.of(Asks.class, "only answers a question, so it cannot take a Tick"),
        Arguments.of(Built.class, "only @Service parameters"),
        Arguments.of(Gives.class, "'output' do not apply"),
        Arguments.of(Vague.class, "each agent can be given a new object"),
        Arguments.of(Torn.class, "gives its port 'n' the defaults 1 and 2"),
        Arguments.of(Unsaved.class, "'save', which would never be called; implement Resumable"),
        Arguments.of(Greets.class, "Greets.greet has the parameter 'name'"),
        Arguments.of(Silent.class, "has the habit LONG, so it must return"),
        Arguments.of(Skills.Beeping.class, "is an inner class"),
        Arguments.of(new Skills.Nap(), "scan the class and not an object"));
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aMistakeIsRefusedAtRegistration(Object owner, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Nodes().scan(owner))
        .withMessageContaining(message);
  }
}
