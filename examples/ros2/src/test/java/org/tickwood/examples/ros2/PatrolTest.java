package org.tickwood.examples.ros2;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.tickwood.Instance;
import org.tickwood.Program;
import org.tickwood.VirtualClock;
import org.tickwood.model.Status;
import org.tickwood.ros2.Received;
import org.tickwood.ros2.Ros2;
import org.tickwood.ros2.Ros2Settings;
import org.tickwood.ros2.sensor_msgs.msg.BatteryState;
import org.tickwood.ros2.std_msgs.msg.Header;
import org.tickwood.ros2.transport.Guid;
import org.tickwood.ros2.transport.Transport;

/** The tree with no robot and no sockets. The script {@code demo} runs it with both. */
class PatrolTest {
  private final List<String> published = new CopyOnWriteArrayList<>();

  private final class NoRobot implements Transport, Transport.Writer {
    @Override
    public Writer writer(Endpoint endpoint, Listener listener) {
      return this;
    }

    @Override
    public Reader reader(Endpoint endpoint, Listener listener) {
      return () -> {};
    }

    @Override
    public Duration discoveryLag() {
      return Duration.ZERO;
    }

    @Override
    public Guid guid() {
      return new Guid(0, 0);
    }

    @Override
    public long write(byte[] payload) {
      published.add(new String(payload, UTF_8));
      return published.size();
    }

    @Override
    public void close() {}
  }

  @Test
  void aBatteryThatGoesSilentEndsThePatrol() throws IOException {
    BatteryState full =
        new BatteryState(
            new Header(), 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, true, List.of(), List.of(), "", "");
    VirtualClock clock = new VirtualClock();
    try (Ros2 ros = new Ros2(Ros2Settings.of("patrol", Map.of()), new NoRobot(), problem -> {})) {
      Program program = Patrol.load(ros);
      assertThat(program.findings()).isEmpty();
      Instance robot = program.newInstance(null, clock);
      assertThat(robot.tick()).isEqualTo(Status.RUNNING);

      robot.set("battery", new Received(full, clock.nanoTime()));
      clock.advance(Duration.ofSeconds(1));
      robot.tick();
      assertThat(published).isEmpty();

      clock.advance(Duration.ofMillis(1));
      robot.tick();
      assertThat(published).singleElement().asString().contains("returning to the dock");
    }
  }
}
