package org.tickwood.ros2;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.tickwood.ros2.cdr.CdrReader;
import org.tickwood.ros2.cdr.CdrWriter;
import org.tickwood.ros2.cdr.Codec;
import org.tickwood.ros2.cdr.RosType;

/** The three services of one action, and the messages that ROS wraps a goal and a result in. */
final class ActionProtocol<R> {
  private static final int ID_BYTES = 16;

  private record Stamp(int sec, @RosType("uint32") long nanosec) {}

  private record GoalInfo(@RosType("uint8[16]") List<Integer> id, Stamp stamp) {
    UUID uuid() {
      ByteBuffer bytes = ByteBuffer.allocate(ID_BYTES);
      id.forEach(each -> bytes.put(each.byteValue()));
      return idOf(bytes);
    }
  }

  private record GoalState(byte value) {}

  private record GoalStatus(GoalInfo goal, byte state) {}

  private record GoalStatuses(List<GoalStatus> all) {}

  record GoalReply(boolean accepted, Stamp stamp) {}

  record CancelReply(byte code, List<GoalInfo> canceling) {
    boolean isRejected() {
      return code == 1;
    }

    boolean isUnknownGoal() {
      return code == 2;
    }
  }

  private static final Codec<Stamp> STAMP = Codec.of(Stamp.class);
  private static final Codec<GoalState> STATE = Codec.of(GoalState.class);
  private static final Codec<GoalStatuses> STATUSES = Codec.of(GoalStatuses.class);

  /** By the state's code. A goal in any other state is under way, or unknown. */
  private static final Map<Integer, Outcome.Ending> ENDINGS =
      Map.of(4, Outcome.Ending.SUCCEEDED, 5, Outcome.Ending.CANCELED, 6, Outcome.Ending.ABORTED);

  final String name;
  final Requests<CancelReply> cancelGoal;

  /** The reply is empty if the server does not know the goal. */
  final Requests<Optional<Outcome<R>>> getResult;

  final Requests<GoalReply> sendGoal;

  ActionProtocol(Connection connection, String name, String type, Codec<R> result) {
    this.name = name;
    cancelGoal =
        new Requests<>(
            connection,
            name + "/_action/cancel_goal",
            "action_msgs/srv/CancelGoal",
            Codec.of(CancelReply.class)::read,
            List.of());
    getResult =
        new Requests<>(
            connection,
            name + "/_action/get_result",
            type + "_GetResult",
            in -> readOutcome(in, result),
            List.of());
    // A goal that could not be cancelled or followed must not be sent.
    sendGoal =
        new Requests<>(
            connection,
            name + "/_action/send_goal",
            type + "_SendGoal",
            Codec.of(GoalReply.class)::read,
            List.of(cancelGoal, getResult));
  }

  private static <R> Optional<Outcome<R>> readOutcome(CdrReader in, Codec<R> codec) {
    byte state = STATE.read(in).value();
    R result = codec.read(in);
    return Optional.ofNullable(ENDINGS.get((int) state))
        .map(ending -> new Outcome<>(ending, result));
  }

  /** The goals that have ended, by a message of the action's status topic. */
  static List<UUID> endedGoals(byte[] statuses) {
    return STATUSES.decode(statuses).all().stream()
        .filter(status -> ENDINGS.containsKey((int) status.state()))
        .map(status -> status.goal().uuid())
        .toList();
  }

  /** Every request, and every feedback message, starts with the goal's ID. */
  static CdrWriter about(UUID goal) {
    ByteBuffer id = ByteBuffer.allocate(ID_BYTES);
    id.putLong(goal.getMostSignificantBits()).putLong(goal.getLeastSignificantBits());
    return new CdrWriter().writeBytes(id.array());
  }

  static UUID readId(CdrReader in) {
    return idOf(ByteBuffer.wrap(in.readBytes(ID_BYTES)));
  }

  private static UUID idOf(ByteBuffer id) {
    return new UUID(id.getLong(0), id.getLong(Long.BYTES));
  }

  /** Any other stamp would also cancel every goal that was accepted before it. */
  static byte[] cancelRequest(UUID goal) {
    CdrWriter out = about(goal);
    STAMP.write(out, new Stamp(0, 0));
    return out.toBytes();
  }
}
