package org.tickwood.ros2;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;

/** Gives each test a connection over a fake transport, and the replies of an action server. */
abstract class Faked {
  static final String SEND_GOAL = "/count/_action/send_goal";
  static final String GET_RESULT = "/count/_action/get_result";
  static final String CANCEL_GOAL = "/count/_action/cancel_goal";

  record Acceptance(boolean accepted, int sec, int nanosec) {}

  record Result(byte status, int count) {
    Result(int status, int count) {
      this((byte) status, count);
    }
  }

  record Cancellation(byte code, int goals) {}

  static final Acceptance ACCEPTED = new Acceptance(true, 0, 0);
  static final Cancellation CANCELLING = new Cancellation((byte) 0, 0);
  static final Cancellation REFUSED = new Cancellation((byte) 1, 0);
  static final Cancellation UNKNOWN_GOAL = new Cancellation((byte) 2, 0);

  final FakeTransport dds = new FakeTransport();
  final List<String> problems = new CopyOnWriteArrayList<>();
  final Ros2 ros = new Ros2(Ros2Settings.of("test", Map.of()), dds, problems::add);

  @AfterEach
  void close() {
    ros.close();
  }
}
