package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.tickwood.model.Status;

/** Games compute in floats, so such ports must cost no more than those of doubles. */
class FloatPortsTest {
  static final class Leaves {
    @AsAction(output = "product")
    static float scale(float value, @Port(byDefault = "0.1") float by) {
      return value * by;
    }

    @AsCondition
    static boolean isBelow(float value, float limit) {
      return value < limit;
    }
  }

  private static Instance start(Engine engine, String nodes) {
    Loader loader = new Loader(new Nodes().scan(Leaves.class)).engine(engine).quiet();
    return loader.load(Rig.xml("<Sequence>" + nodes + "</Sequence>")).newInstance();
  }

  @OnBothEngines
  void floatsPassThroughUnchanged(Engine engine) {
    Instance instance =
        start(
            engine,
            "<Scale value='{x}' product='{a}'/><Scale value='{a}' by='3' product='{b}'/>"
                + "<Scale value='1'/>");
    for (float x : new float[] {0.7f, -0f, Float.NaN, Float.MIN_VALUE, Float.POSITIVE_INFINITY}) {
      instance.set("x", x);
      instance.tick();
      assertThat(instance.get("a")).isEqualTo(x * 0.1f);
      assertThat(instance.get("b")).isEqualTo(x * 0.1f * 3);
    }
  }

  @OnBothEngines
  void aMissingValueNamesThePort(Engine engine) {
    assertThatThrownBy(start(engine, "<Scale value='{x}'/>")::tick)
        .hasMessageContaining("the port 'value' reads the key 'x', which has no value");
  }

  /** Most of these ticks come before the JIT, so escape analysis cannot be what passes the test. */
  @OnBothEngines
  void aSteadyTickAllocatesNothing(Engine engine) {
    Instance instance =
        start(engine, "<Scale value='{x}' product='{a}'/><IsBelow value='{a}' limit='1e6'/>");
    Entry x = instance.program().entry("x");
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    int successes = 0;
    for (int round = 0; round < 3; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int tick = 0; tick < 1000; tick++) {
        instance.set(x, tick * 1.5f);
        successes += instance.tick() == Status.SUCCESS ? 1 : 0;
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(successes).isEqualTo(3000);
    assertThat(least).as("bytes in 1,000 ticks").isLessThan(1000);
  }
}
