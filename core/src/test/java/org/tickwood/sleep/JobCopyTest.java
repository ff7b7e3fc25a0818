package org.tickwood.sleep;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;

/** A job on another thread takes its own entries along, and no others. */
class JobCopyTest {
  private static final String ASYNC = " _async_ms='1' _if_stale='FAILURE'";

  private static World inline() {
    World world = new World(Engine.INTERPRETED);
    world.loader.executor(Runnable::run);
    return world;
  }

  private static long bytesOfATick(String tree, int otherEntries) {
    World world = inline();
    IntStream.range(0, otherEntries).forEach(i -> world.loader.entry("other" + i, 0));
    Instance instance = world.start(tree);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    instance.tick();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int tick = 0; tick < 100; tick++) {
      world.now += World.MILLI;
      instance.tick();
    }
    return (threads.getCurrentThreadAllocatedBytes() - before) / 100;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<Block from='{a}' to='{b}'/>",
        "<Plain value='{a}'" + ASYNC + "/>",
        "<AllOf" + ASYNC + "><Is_pure value='{a}'/><Plain value='{b}'/></AllOf>"
      })
  void aStartCostsTheSameInALargeAgent(String tree) {
    assertThat(bytesOfATick(tree, 2_000)).isPositive().isLessThan(bytesOfATick(tree, 0) + 1_000);
  }

  @Test
  void anAggregateKeepsItsMembersApartFromTheAgentsState() {
    World world = inline();
    Instance instance =
        world.start(
            "<ReactiveFallback><AllOf name='all'"
                + ASYNC
                + "><Is_invariant value='{n}'/><Is_pure value='{a}'/><Plain name='last'"
                + " value='{b}'/></AllOf><Wait/></ReactiveFallback>");
    instance.set("b", 0);
    instance.tick();
    assertThat(instance.tick()).isEqualTo(Status.RUNNING);
    assertThat(instance.decidingMember("all")).map(PlanNode::name).contains("last");
    instance.set("b", 1);
    world.now += World.MILLI;
    instance.tick();
    assertThat(instance.tick()).isEqualTo(Status.SUCCESS);
    assertThat(instance.decidingMember("all")).isEmpty();
  }
}
