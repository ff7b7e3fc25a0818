package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.model.Status.RUNNING;
import static org.tickwood.model.Status.SUCCESS;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.tickwood.model.Status;
import org.tickwood.node.Dice;
import org.tickwood.node.LongAction;
import org.tickwood.node.Resumable;
import org.tickwood.node.SavedFields;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/** Saving and restoring the long action that an annotated method has returned. */
class ReturnedActionSavingTest {
  private static final String WALKS = "<Walk steps='{steps}'/>";

  static final class Robot {
    final List<String> log = new ArrayList<>();
    boolean canResume = true;
    boolean isMoving;
  }

  static class Walk implements LongAction {
    private final Robot robot;
    int left;

    Walk(Robot robot, int steps) {
      this.robot = robot;
      left = steps;
    }

    @Override
    public Status start(Tick tick) {
      robot.log.add("start " + left);
      return RUNNING;
    }

    @Override
    public Status running(Tick tick) {
      robot.log.add("left " + --left);
      return left > 0 ? RUNNING : SUCCESS;
    }

    @Override
    public void halted(Tick tick) {
      robot.log.add("halted " + left);
    }

    @Override
    public boolean isStopping(View view) {
      return robot.isMoving;
    }
  }

  static final class SavedWalk extends Walk implements Resumable {
    SavedWalk(Robot robot, int steps) {
      super(robot, steps);
    }

    @Override
    public void save(SavedFields state) {
      state.put("left", left);
    }

    @Override
    public void restore(SavedFields state) {
      left = state.getInt("left");
    }
  }

  static final class Skills {
    @AsAction
    static LongAction walk(@Agent Robot robot, int steps) {
      return robot.canResume ? new SavedWalk(robot, steps) : new Walk(robot, steps);
    }

    @AsAction
    static LongAction wander(@Agent Robot robot, Dice dice, Tick tick) {
      return new SavedWalk(robot, 1 + dice.below(tick, 5));
    }
  }

  private final Robot robot = new Robot();

  private static Program load(Engine engine, String tree) {
    Loader loader = new Loader(new Nodes().scan(Skills.class)).engine(engine).quiet();
    return loader.entry("steps", 5).load(Rig.xml(tree));
  }

  private static Instance ticked(Instance instance, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      instance.tick();
    }
    return instance;
  }

  private static String save(Instance instance) throws IOException {
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    new Saver().save(List.of(instance), saved);
    return saved.toString(StandardCharsets.UTF_8);
  }

  private Instance restore(Program program, String saved) throws IOException {
    Instance instance = program.newInstance(robot, new VirtualClock());
    byte[] bytes = saved.getBytes(StandardCharsets.UTF_8);
    new Saver().restore(List.of(instance), new ByteArrayInputStream(bytes));
    return instance;
  }

  @OnBothEngines
  void restoringAtAnyTickGivesTheUninterruptedRun(Engine engine) throws IOException {
    Program program = load(engine, "<Sequence><Wander/>" + WALKS + "<Wander/></Sequence>");
    for (int at = 0; at < 20; at++) {
      Robot original = new Robot();
      Instance first = ticked(program.newInstance(original), at);
      String saved = save(first);
      original.log.clear();
      robot.log.clear();

      ticked(first, 20);
      ticked(restore(program, save(restore(program, saved))), 20);
      assertThat(robot.log).as("after %d ticks", at).isEqualTo(original.log);
    }
  }

  @OnBothEngines
  void itIsHaltedBeforeItsFirstTick(Engine engine) throws IOException {
    Program program = load(engine, WALKS);
    restore(program, save(ticked(program.newInstance(new Robot()), 3))).halt();
    assertThat(robot.log).containsExactly("halted 3");
  }

  @OnBothEngines
  void itIsSavedAfterAReload(Engine engine) throws IOException {
    Instance first = ticked(load(engine, WALKS).newInstance(new Robot()), 2);
    Program again = load(engine, WALKS);
    first.reload(again);
    restore(again, save(ticked(first, 1))).tick();
    assertThat(robot.log).containsExactly("left 2");
  }

  @OnBothEngines
  void itIsStillStoppingAfterARestore(Engine engine) throws IOException {
    Program program = load(engine, WALKS);
    Robot original = new Robot();
    original.isMoving = true;
    Instance first = ticked(program.newInstance(original, new VirtualClock()), 2);
    first.halt();

    robot.isMoving = true;
    Instance second = restore(program, save(first));
    second.tick();
    assertThat(robot.log).isEmpty();
    robot.isMoving = false;
    second.tick();
    assertThat(robot.log).containsExactly("start 5");
  }

  @OnBothEngines
  void itStartsAgainUnlessBothObjectsAreResumable(Engine engine) throws IOException {
    Program program = load(engine, WALKS);
    Robot plain = new Robot();
    plain.canResume = false;
    restore(program, save(ticked(program.newInstance(plain), 3))).tick();

    robot.canResume = false;
    restore(program, save(ticked(program.newInstance(new Robot()), 3))).tick();
    assertThat(robot.log).containsExactly("start 5", "start 5");
  }

  @OnBothEngines
  void aFileStaysReadableIfTheMethodsPortHasLostItsValue(Engine engine) throws IOException {
    Program program =
        load(
            engine,
            "<Parallel _isolation='ordered'>"
                + WALKS
                + "<UnsetBlackboard key='steps'/></Parallel>");
    Instance second = restore(program, save(ticked(program.newInstance(new Robot()), 2)));
    second.set("steps", 7);
    second.tick();
    assertThat(robot.log).containsExactly("start 7");
  }

  @OnBothEngines
  void aMissingValueRefusesTheFile(Engine engine) throws IOException {
    Program program = load(engine, WALKS);
    String saved = save(ticked(program.newInstance(new Robot()), 2)).replace("left", "right");
    assertThatThrownBy(() -> restore(program, saved))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("\"left\" is missing");
  }
}
