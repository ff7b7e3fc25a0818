package org.tickwood.ros2;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.tickwood.ros2.FakeTransport.Written;
import org.tickwood.ros2.cdr.Codec;
import org.tickwood.ros2.cdr.RosType;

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

  record GoalInfo(@RosType("uint8[16]") List<Integer> id, int sec, int nanosec) {}

  record CancelReply(byte code, List<GoalInfo> goals) {}

  static final Acceptance ACCEPTED = new Acceptance(true, 0, 0);
  static final Result CANCELED = new Result(5, 0);
  static final CancelReply REFUSED = new CancelReply((byte) 1, List.of());
  static final CancelReply UNKNOWN_GOAL = new CancelReply((byte) 2, List.of());

  final FakeTransport dds = new FakeTransport();
  final List<String> problems = new CopyOnWriteArrayList<>();
  final Ros2 ros = new Ros2(Ros2Settings.of("test", Map.of()), dds, problems::add);

  /** Every request of an action starts with the goal's ID. */
  static String goalOf(Written request) {
    return request.hex().substring(2 * 4, 2 * (4 + 16));
  }

  /** Answers the next request to cancel with the list of that one goal. */
  Written agreeToCancel() throws InterruptedException {
    Written request = dds.nextRequest(CANCEL_GOAL);
    GoalInfo goal = Codec.of(GoalInfo.class).decode(HexFormat.of().parseHex(request.hex()));
    dds.reply(CANCEL_GOAL, request, new CancelReply((byte) 0, List.of(goal)));
    return request;
  }

  void publishStatus(Written request, int status) {
    String oneGoal = "00010000" + "01000000" + goalOf(request) + "00".repeat(8) + "0" + status;
    dds.publish("/count/_action/status", HexFormat.of().parseHex(oneGoal));
  }

  @AfterEach
  void close() {
    ros.close();
  }
}
