package org.tickwood.bench.game;

import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.RandomSelector;
import com.badlogic.gdx.ai.btree.branch.RandomSequence;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import com.badlogic.gdx.ai.btree.decorator.AlwaysSucceed;
import com.badlogic.gdx.ai.btree.decorator.Random;
import com.badlogic.gdx.ai.btree.decorator.SemaphoreGuard;
import com.badlogic.gdx.ai.btree.leaf.Wait;
import com.badlogic.gdx.ai.utils.random.ConstantFloatDistribution;
import com.badlogic.gdx.ai.utils.random.UniformFloatDistribution;
import java.util.List;
import java.util.stream.IntStream;
import org.tickwood.AsAction;

/** Twenty uses of one node, in the form of each library. Their leaves add up the work done. */
public enum Shape {
  /** Of four children, three fail. */
  RANDOM_FALLBACK(
      "<RandomFallback>"
          + step(1, false)
          + step(2, false)
          + step(3, false)
          + step(4, true)
          + "</RandomFallback>"),
  RANDOM_SEQUENCE(
      "<RandomSequence>"
          + step(1, true)
          + step(2, true)
          + step(3, true)
          + step(4, true)
          + "</RandomSequence>"),
  CHANCE("<ForceSuccess><Chance probability='0.25'>" + step(1, true) + "</Chance></ForceSuccess>"),
  /** One wait runs at a time, and each agent is ticked in every frame. */
  RANDOM_WAIT(waitAndStep()),
  /** The same in a crowd, which lets waiting agents sleep. */
  RANDOM_WAIT_IN_CROWD(waitAndStep()),
  /** Each takes a permit and gives it back in every tick. */
  SEMAPHORE("<Semaphore resource='door' permits='3'>" + step(1, true) + "</Semaphore>");

  static final int USES = 20;

  static long work;

  private final String use;

  Shape(String use) {
    this.use = use;
  }

  /** Tickwood's leaf. */
  static final class Leaves {
    private Leaves() {}

    @AsAction
    static boolean step(int weight, boolean result) {
      work += weight;
      return result;
    }
  }

  private static String step(int weight, boolean result) {
    return "<Step weight='" + weight + "' result='" + result + "'/>";
  }

  private static String waitAndStep() {
    return "<Sequence><RandomWait min_msec='100' max_msec='900'/>" + step(1, true) + "</Sequence>";
  }

  boolean takesTime() {
    return this == RANDOM_WAIT || this == RANDOM_WAIT_IN_CROWD;
  }

  String xml() {
    return "<Sequence>" + use.repeat(USES) + "</Sequence>";
  }

  Task<Object> gdxTree() {
    return over(new Sequence<>(), IntStream.range(0, USES).mapToObj(i -> gdxUse()).toList());
  }

  private Task<Object> gdxUse() {
    return switch (this) {
      case RANDOM_FALLBACK -> over(new RandomSelector<>(), steps(false));
      case RANDOM_SEQUENCE -> over(new RandomSequence<>(), steps(true));
      case CHANCE -> {
        Step guarded = new Step(1, true);
        guarded.setGuard(new Random<>(new ConstantFloatDistribution(0.25f)));
        yield new AlwaysSucceed<>(guarded);
      }
      case RANDOM_WAIT, RANDOM_WAIT_IN_CROWD ->
          over(
              new Sequence<>(),
              List.of(new Wait<>(new UniformFloatDistribution(0.1f, 0.9f)), new Step(1, true)));
      case SEMAPHORE -> new SemaphoreGuard<>("door", new Step(1, true));
    };
  }

  private static List<Task<Object>> steps(boolean firstSucceed) {
    return IntStream.rangeClosed(1, 4)
        .<Task<Object>>mapToObj(weight -> new Step(weight, firstSucceed || weight == 4))
        .toList();
  }

  private static Task<Object> over(Task<Object> parent, List<Task<Object>> children) {
    children.forEach(parent::addChild);
    return parent;
  }

  private static final class Step extends LeafTask<Object> {
    private final int weight;
    private final Task.Status result;

    Step(int weight, boolean succeeds) {
      this.weight = weight;
      this.result = succeeds ? Task.Status.SUCCEEDED : Task.Status.FAILED;
    }

    @Override
    public Task.Status execute() {
      work += weight;
      return result;
    }

    @Override
    protected Task<Object> copyTo(Task<Object> task) {
      throw new UnsupportedOperationException("each agent's tree is built afresh");
    }
  }
}
