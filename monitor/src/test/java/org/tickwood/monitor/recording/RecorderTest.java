package org.tickwood.monitor.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Flushable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.tickwood.Instance;
import org.tickwood.Program;
import org.tickwood.VirtualClock;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.Transcript;
import org.tickwood.monitor.trace.Outline;

@Timeout(60)
class RecorderTest {
  private static final int CAPACITY = 8192;

  private final Program program = Samples.load("<Script code='count += 1'/>");
  private final Outline outline = Outliner.of(program);
  private final Instance instance = program.newInstance(null, new VirtualClock());
  private final Transcript written = new Transcript();

  private Recorder attach(Flushable afterEachWrite) {
    instance.set("count", 0);
    Destination destination =
        Destination.decoded(outline, written.events, afterEachWrite, () -> {});
    return new Recorder(instance, outline, destination, false, CAPACITY);
  }

  private void tick(int times) {
    IntStream.range(0, times).forEach(tick -> instance.tick());
  }

  private long count(String type) {
    return written.lines.stream().filter(line -> line.startsWith(type)).count();
  }

  @Test
  void aStalledWriterStallsNoTickAndEveryTickIsKeptOrCounted() throws IOException {
    CompletableFuture<Void> unstalled = new CompletableFuture<>();
    CompletableFuture<Void> stalled = new CompletableFuture<>();
    Recorder recorder =
        attach(
            () -> {
              stalled.complete(null);
              unstalled.join();
            });
    tick(1);
    stalled.join();
    tick(4999);
    unstalled.complete(null);
    recorder.close();

    long declared =
        written.lines.stream()
            .filter(line -> line.startsWith("dropped"))
            .mapToLong(line -> Long.parseLong(line.substring("dropped ".length())))
            .sum();
    assertThat(declared).isPositive().isEqualTo(recorder.droppedTicks());
    assertThat(count("tickEnded") + declared).isEqualTo(5000);
    assertThat(written.lines).endsWith("restated 0 5000 1 5000", "ended");
  }

  @Test
  void aRecorderThatWaitsForRoomLosesNothing() throws IOException {
    Recorder recorder = attach(() -> {});
    recorder.waitForRoom();
    tick(5000);
    recorder.close();

    assertThat(count("tickEnded")).isEqualTo(5000);
    assertThat(count("dropped")).isZero();
  }

  @Test
  void aTickLargerThanTheBufferIsDroppedAndTheNextIsKept() throws IOException {
    Recorder recorder = attach(() -> {});
    IntStream.range(0, 20).forEach(time -> instance.set("text", "x".repeat(999)));
    instance.set("text", "last");
    tick(2);
    recorder.close();

    assertThat(written.lines)
        .startsWith(
            "dropped 1",
            "restated 0 1 1 1",
            "keyNamed 1 text",
            "restated 1 last 0 0",
            "tickStarted 2 0")
        .endsWith("tickEnded SUCCESS", "ended");
  }

  @Test
  void ticksAreWrittenWithoutWaitingForMoreOrForTheEnd() throws Exception {
    CountDownLatch flushed = new CountDownLatch(1);
    Recorder recorder = attach(flushed::countDown);
    tick(1);
    flushed.await();

    assertThat(written.lines).endsWith("tickEnded SUCCESS");
    recorder.close();
  }

  @Test
  void aFullDiskLeavesTheTreeAloneAndIsReportedOnClosing() {
    Recorder recorder =
        attach(
            () -> {
              throw new IOException("No space left on device");
            });
    recorder.waitForRoom();
    tick(2000);

    assertThat(instance.get("count")).asString().isEqualTo("2000");
    assertThatThrownBy(recorder::close)
        .hasMessage("the trace is incomplete: No space left on device");
  }

  @Test
  void aWriterOutOfMemoryLeavesTheTreeAloneAndIsReportedOnClosing() {
    Recorder recorder =
        attach(
            () -> {
              throw new OutOfMemoryError("Java heap space");
            });
    recorder.waitForRoom();
    tick(2000);

    assertThatThrownBy(recorder::close).hasMessage("the trace is incomplete: Java heap space");
  }

  @Test
  void aValueThatContainsItselfDoesNotEndTheTrace() throws IOException {
    Recorder recorder = attach(() -> {});
    List<Object> cycle = new ArrayList<>();
    cycle.add(List.of(cycle));
    instance.set("cycle", cycle);
    tick(2);
    recorder.close();

    assertThat(count("tickEnded")).isEqualTo(2);
    assertThat(written.lines).anyMatch(line -> line.contains("threw java.lang.StackOverflowError"));
  }

  @Test
  void anInterruptedThreadStillFinishesItsTrace() throws IOException {
    Recorder recorder = attach(() -> {});
    tick(3);
    Thread.currentThread().interrupt();
    recorder.close();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(written.lines).endsWith("tickEnded SUCCESS", "ended");
  }

  @Test
  void everyPrimitiveNumberIsRecordedAsANumber() {
    assertThat(Stream.of((byte) -1, (short) 2, 3, 4L, 0.5f).map(Values::shown))
        .containsExactly(-1L, 2L, 3L, 4L, 0.5);
  }
}
