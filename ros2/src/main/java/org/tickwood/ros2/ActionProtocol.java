package org.tickwood.ros2;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.tickwood.ros2.builtin_interfaces.msg.Time;
import org.tickwood.ros2.cdr.CdrReader;
import org.tickwood.ros2.cdr.CdrWriter;
import org.tickwood.ros2.cdr.Codec;
import org.tickwood.ros2.cdr.RosType;

/**
 * The three services of one action, and the messages that ROS wraps its three records in. Their
 * components have the names of ROS's fields, on which the type hashes depend.
 */
final class ActionProtocol<R> {
  private static final int ID_BYTES = 16;

  private static final int CANCEL_AGREED = 0;
  private static final int CANCEL_UNKNOWN_GOAL = 2;
  private static final int CANCEL_TERMINATED = 3;

  @RosType("unique_identifier_msgs/msg/UUID")
  private record GoalId(@RosType("uint8[16]") List<Integer> uuid) {}

  @RosType("action_msgs/msg/GoalInfo")
  private record GoalInfo(GoalId goalId, Time stamp) {
    UUID uuid() {
      ByteBuffer bytes = ByteBuffer.allocate(ID_BYTES);
      goalId.uuid().forEach(each -> bytes.put(each.byteValue()));
      return idOf(bytes);
    }
  }

  private record AboutGoal(GoalId goalId) {}

  private record GoalState(byte status) {}

  @RosType("action_msgs/msg/GoalStatus")
  private record GoalStatus(GoalInfo goalInfo, byte status) {}

  @RosType("action_msgs/msg/GoalStatusArray")
  private record GoalStatuses(List<GoalStatus> statusList) {}

  record GoalReply(boolean accepted, Time stamp) {}

  private record CancelRequest(GoalInfo goalInfo) {}

  record CancelReply(byte returnCode, List<GoalInfo> goalsCanceling) {
    /** rclcpp refuses with a code. rclpy gives the code of success, and leaves the goal out. */
    boolean refuses(UUID goal) {
      return returnCode == CANCEL_AGREED
          ? goalsCanceling.stream().noneMatch(each -> each.uuid().equals(goal))
          : returnCode != CANCEL_TERMINATED;
    }

    boolean isUnknownGoal() {
      return returnCode == CANCEL_UNKNOWN_GOAL;
    }
  }

  static final TypeDescription STATUS_TYPE = TypeDescription.of(GoalStatuses.class);

  private static final Codec<Time> STAMP = Codec.of(Time.class);
  private static final Codec<GoalState> STATE = Codec.of(GoalState.class);
  private static final Codec<GoalStatuses> STATUSES = Codec.of(GoalStatuses.class);

  /** By the state's code. A goal in any other state is under way, or unknown. */
  private static final Map<Integer, Outcome.Ending> ENDINGS =
      Map.of(4, Outcome.Ending.SUCCEEDED, 5, Outcome.Ending.CANCELED, 6, Outcome.Ending.ABORTED);

  final String name;
  final Requests<CancelReply> cancelGoal;
  final Requests<GoalReply> sendGoal;
  private final Requests<Optional<Outcome<R>>> getResult;

  private final List<CompletableFuture<?>> failedGoals = new ArrayList<>();

  /** Each service can be remapped by itself, which is the only way to move an action in Humble. */
  ActionProtocol(
      Connection connection,
      Ros2Settings settings,
      String name,
      ActionType<?, ?, ?> type,
      Codec<R> result) {
    this.name = name;
    cancelGoal =
        new Requests<>(
            connection,
            settings.resolveService(name + "/_action/cancel_goal"),
            ServiceDescription.of(
                "action_msgs/srv/CancelGoal", CancelRequest.class, CancelReply.class),
            Codec.of(CancelReply.class)::read,
            List.of());
    getResult =
        new Requests<>(
            connection,
            settings.resolveService(name + "/_action/get_result"),
            ServiceDescription.of(type.name() + "_GetResult", AboutGoal.class, GoalState.class)
                .withResponseField(
                    "result", TypeDescription.of(type.name() + "_Result", type.result())),
            in -> readOutcome(in, result),
            List.of());
    // A goal that could not be cancelled or followed must not be sent.
    sendGoal =
        new Requests<>(
            connection,
            settings.resolveService(name + "/_action/send_goal"),
            ServiceDescription.of(type.name() + "_SendGoal", AboutGoal.class, GoalReply.class)
                .withRequestField("goal", TypeDescription.of(type.name() + "_Goal", type.goal())),
            Codec.of(GoalReply.class)::read,
            List.of(cancelGoal, getResult));
  }

  static TypeDescription feedbackType(ActionType<?, ?, ?> type) {
    return TypeDescription.of(type.name() + "_FeedbackMessage", AboutGoal.class)
        .with("feedback", TypeDescription.of(type.name() + "_Feedback", type.feedback()));
  }

  /** The reply comes when the goal has ended. It is empty if the server does not know the goal. */
  Requests<?>.Request askForResult(UUID goal, Requests.Receiver<Optional<Outcome<R>>> receiver) {
    return getResult.send(about(goal).toBytes(), receiver);
  }

  /** Keeps later goals from racing the cancellation of one that has failed. */
  void holdGoalsUntil(CompletableFuture<?> cancellationOver) {
    failedGoals.add(cancellationOver);
  }

  CompletableFuture<?> failedGoalsOver() {
    failedGoals.removeIf(CompletableFuture::isDone);
    return CompletableFuture.allOf(failedGoals.toArray(CompletableFuture<?>[]::new));
  }

  private static <R> Optional<Outcome<R>> readOutcome(CdrReader in, Codec<R> codec) {
    byte state = STATE.read(in).status();
    R result = codec.read(in);
    return Optional.ofNullable(ENDINGS.get((int) state))
        .map(ending -> new Outcome<>(ending, result));
  }

  /** The goals that have ended, by a message of the action's status topic. */
  static List<UUID> endedGoals(byte[] statuses) {
    return STATUSES.decode(statuses).statusList().stream()
        .filter(status -> ENDINGS.containsKey((int) status.status()))
        .map(status -> status.goalInfo().uuid())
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
    STAMP.write(out, new Time(0, 0));
    return out.toBytes();
  }
}
