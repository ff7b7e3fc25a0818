package org.tickwood.sleep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.tickwood.Agent;
import org.tickwood.AsAction;
import org.tickwood.Crowd;
import org.tickwood.Entry;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.Runner;
import org.tickwood.VirtualClock;
import org.tickwood.xml.XmlReader;

@Timeout(120)
class CrowdTest {
  private static final String ON_EACH_WRITE =
      "<WaitValueUpdate entry='n'><Count value='{n}'/></WaitValueUpdate>";

  private final VirtualClock clock = new VirtualClock();
  private final Crowd crowd = new Crowd(clock);
  private final List<Member> members = new ArrayList<>();

  private static final class Member {
    final Instance instance;
    int calls;
    int latest;
    Runnable onCall = () -> {};

    Member(Program program, VirtualClock clock) {
      instance = program.newInstance(this, clock);
    }
  }

  @AsAction
  static void count(@Agent Member member, int value) {
    member.calls++;
    member.latest = value;
    member.onCall.run();
  }

  private Program add(int count, String xml) {
    Program program =
        new Loader(new Nodes().scan(CrowdTest.class)).quiet().load(XmlReader.read("t.xml", xml));
    for (int i = 0; i < count; i++) {
      members.add(new Member(program, clock));
      crowd.add(members.get(members.size() - 1).instance);
    }
    return program;
  }

  private void settle() {
    IntStream.range(0, 3).forEach(frame -> crowd.tick());
    assertThat(crowd.tick()).isZero();
  }

  @Test
  void onlyThoseThatAreWokenAreTicked() {
    add(10_000, ON_EACH_WRITE);
    settle();
    members.get(9_999).instance.set("n", 1);
    members.get(4_096).instance.mailbox().set("n", 2);
    members.get(0).instance.mailbox().wake();
    assertThat(crowd.tick()).isEqualTo(3);
    assertThat(members.stream().filter(it -> it.calls > 0).map(it -> it.latest))
        .containsExactly(2, 1);
  }

  @Test
  void eachTimerWakesItsAgentInTheFirstFrameAfterIt() {
    add(500, "<Sequence><Sleep msec='{n}'/><Count value='0'/><Sleep msec='100000'/></Sequence>");
    Random random = new Random(1);
    int[] due = random.ints(members.size(), 10, 200).toArray();
    IntStream.range(0, due.length).forEach(i -> members.get(i).instance.set("n", due[i]));
    for (int millis = 0; millis < 400; millis++) {
      int moved = random.nextInt(due.length);
      if (millis < 200 && due[moved] > millis) {
        int wait = 1 + random.nextInt(100);
        members.get(moved).instance.halt();
        members.get(moved).instance.set("n", wait);
        due[moved] = millis + wait;
      }
      int ticked = crowd.tick();
      assertThat(ticked).isLessThan(millis < 2 ? 501 : 40);
      int now = millis;
      assertThat(members.stream().mapToInt(it -> it.calls).toArray())
          .isEqualTo(IntStream.of(due).map(time -> time <= now ? 1 : 0).toArray());
      clock.advance(Duration.ofMillis(1));
    }
  }

  @Test
  void aBudgetStarvesNobody() {
    add(7, "<Count value='0'/>");
    for (int frame = 1; frame <= 30; frame++) {
      assertThat(crowd.tick(Duration.ZERO)).isEqualTo(1);
      for (int i = 0; i < members.size(); i++) {
        assertThat(members.get(i).calls).isEqualTo((frame + 6 - i) / 7);
      }
    }
    assertThat(crowd.tick(Duration.ofDays(1))).isEqualTo(7);
  }

  @Test
  void oneFailureStopsNobodyElse() {
    add(3, "<Count value='0'/>");
    members.get(1).onCall = crowd::tick;
    List<String> heard = new ArrayList<>();
    crowd.onFailure(
        (instance, failure) -> {
          heard.add(failure.getMessage());
          assertThat(crowd.remove(instance)).isTrue();
        });
    assertThat(crowd.tick()).isEqualTo(3);
    assertThat(crowd.tick()).isEqualTo(2);
    assertThat(members).extracting(it -> it.calls).containsExactly(2, 1, 2);
    assertThat(heard).singleElement().asString().contains("t.xml:1:1", "is in a frame");
  }

  @Test
  void closedAndRemovedInstancesLeaveTheirSeatsAndTheirTimers() {
    add(3, "<Sleep msec='10'/>");
    settle();
    members.get(0).instance.close();
    assertThat(crowd.remove(members.get(1).instance)).isTrue();
    assertThat(crowd.remove(members.get(1).instance)).isFalse();
    crowd.tick();
    assertThat(crowd.size()).isEqualTo(1);
    add(2, ON_EACH_WRITE);
    settle();
    members.get(1).instance.mailbox().wake();
    clock.advance(Duration.ofMillis(10));
    assertThat(crowd.tick()).isEqualTo(1);
    assertThat(crowd.size()).isEqualTo(3);
  }

  @Test
  void mistakesAreRefused() {
    Program program = add(1, ON_EACH_WRITE);
    Instance member = members.get(0).instance;
    assertThatThrownBy(() -> crowd.add(program.newInstance())).hasMessageContaining("clock");
    assertThatThrownBy(() -> new Crowd(clock).add(member)).hasMessageContaining("in a crowd");
    assertThatThrownBy(new Runner(member, Duration.ofSeconds(1))::run)
        .hasMessageContaining("in a crowd");
    assertThatThrownBy(() -> crowd.executor(Runnable::run, 0)).hasMessageContaining("thread");
    assertThatThrownBy(() -> crowd.tick(Duration.ofNanos(-1))).hasMessageContaining("negative");
    assertThat(crowd.tick()).isEqualTo(1);
  }

  @Test
  void anExecutorThatIsBusyOrFullHoldsNoFrameUp() {
    add(100, "<Count value='0'/>");
    List<Runnable> queued = new ArrayList<>();
    assertThat(crowd.executor(queued::add, 3).tick()).isEqualTo(100);
    queued.forEach(Runnable::run);
    crowd.executor(
        task -> {
          throw new RejectedExecutionException();
        },
        2);
    assertThat(crowd.tick()).isEqualTo(100);
    assertThat(members).allMatch(it -> it.calls == 2);
  }

  @Test
  void anExecutorThatThrowsLosesNobody() {
    add(5, "<Count value='0'/>");
    crowd.executor(
        task -> {
          throw new IllegalStateException("no threads");
        },
        2);
    assertThatThrownBy(crowd::tick).hasMessage("no threads");

    assertThat(crowd.executor(Runnable::run, 1).tick()).isEqualTo(5);
    assertThat(members).allMatch(it -> it.calls == 1);
  }

  @Test
  void aStuckExecutorIsNotGivenMoreTasksInEachFrame() {
    add(5, "<Count value='0'/>");
    List<Runnable> queued = new ArrayList<>();
    crowd.executor(queued::add, 3);
    IntStream.range(0, 50).forEach(frame -> crowd.tick());
    assertThat(queued).hasSize(2);

    queued.remove(0).run();
    crowd.tick();
    assertThat(queued).hasSize(2);
  }

  @Test
  void noMailIsLostWhileThreadsTickAndAgentsFallAsleep() {
    add(300, ON_EACH_WRITE);
    ExecutorService pool = Executors.newFixedThreadPool(3);
    try {
      crowd.executor(pool, 3);
      for (int round = 1; round <= 200; round++) {
        int value = round;
        CompletableFuture<?> sent =
            CompletableFuture.runAsync(
                () -> members.forEach(it -> it.instance.mailbox().set("n", value)), pool);
        while (!sent.isDone()) {
          crowd.tick(Duration.ofNanos(round % 2 == 0 ? 20_000 : Long.MAX_VALUE));
        }
        crowd.tick();
        assertThat(members).allMatch(it -> it.latest == value && it.calls == value);
      }
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void aSteadyFrameAllocatesNothing() {
    Entry entry = add(100, "<Sleep msec='5' _while='n >= 0'/>").entry("n");
    members.forEach(it -> it.instance.set(entry, 0));
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Duration step = Duration.ofMillis(1);
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int frame = 0; frame < 100; frame++) {
        members.get(frame).instance.set(entry, frame);
        clock.advance(step);
        crowd.tick();
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).as("bytes in 100 frames").isLessThan(100);
  }
}
