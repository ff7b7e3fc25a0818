package org.tickwood.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.AsAction;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.Tick;
import org.tickwood.tree.NodeBuilder;
import org.tickwood.tree.Trees;

/** The short cut for doubles from more than two writers, against {@link Math}. */
class ManyWritersTest {
  private static final double[] VALUES = {
    0.0,
    -0.0,
    1.5,
    -1.5,
    -2.5,
    Double.MIN_VALUE,
    Double.NEGATIVE_INFINITY,
    Double.MAX_VALUE,
    Double.NaN
  };

  private final Random random = new Random(1);
  private final List<Double> written = new ArrayList<>();

  @AsAction
  void offer(Tick tick, DoubleOutput value) {
    if (random.nextInt(8) > 0) {
      written.add(VALUES[random.nextInt(VALUES.length)]);
      value.set(tick, written.get(written.size() - 1));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"min", "max"})
  void onlyWhatWasWrittenInThisTickCounts(String function) {
    List<NodeBuilder> writers =
        IntStream.range(0, 4).mapToObj(i -> Trees.node("Offer").port("value", "{k}")).toList();
    NodeBuilder parallel =
        Trees.node("Parallel", writers).port("_isolation", "snapshot").merge("k", function);
    Instance tree =
        new Loader(new Nodes().scan(this))
            .engine(Engine.GENERATED)
            .entry("k", 0.0)
            .load(Trees.document(parallel))
            .newInstance();
    Double expected = 0.0;
    for (int tick = 0; tick < 1_000; tick++) {
      written.clear();
      tree.tick();
      expected =
          written.stream().reduce(function.equals("min") ? Math::min : Math::max).orElse(expected);
      assertThat(tree.get("k")).as("of %s", written).isEqualTo(expected);
    }
  }
}
