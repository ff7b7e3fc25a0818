package org.tickwood.ros2;

import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.purity.Effect;
import org.tickwood.ros2.cdr.CdrException;
import org.tickwood.ros2.cdr.CdrReader;
import org.tickwood.ros2.cdr.CdrWriter;
import org.tickwood.ros2.cdr.Codec;
import org.tickwood.ros2.transport.Qos;
import org.tickwood.ros2.transport.Transport;
import org.tickwood.ros2.transport.Transport.Sample;

/** Sends goals to one action, from any thread. */
@Effect
public final class ActionClient<G extends Record, R extends Record, F extends Record> {
  private record Followed<F>(GoalRun<?> run, Consumer<F> feedback) {}

  private final Connection connection;
  private final Codec<G> goalCodec;
  private final Codec<F> feedbackCodec;
  private final ActionProtocol<R> protocol;
  private final Map<UUID, Followed<F>> followed = new ConcurrentHashMap<>();

  ActionClient(
      Connection connection, Ros2Settings settings, String name, ActionType<G, R, F> type) {
    this.connection = connection;
    goalCodec = Codec.of(type.goal());
    feedbackCodec = Codec.of(type.feedback());
    String topic = settings.resolve(name + "/_action/feedback");
    var unused =
        new Subscription(
            connection,
            topic,
            Names.topic(topic, ActionProtocol.feedbackType(type), Qos.RELIABLE),
            this::route);
    String status = settings.resolve(name + "/_action/status");
    connection
        .transport()
        .reader(
            Names.topic(status, ActionProtocol.STATUS_TYPE, Qos.RELIABLE), new Statuses(status));
    protocol = new ActionProtocol<>(connection, settings, name, type, Codec.of(type.result()));
  }

  /**
   * Sends the goal as soon as there is a server, and returns at once. If the future ends in any way
   * but by the server's result, such as by {@code cancel}, the goal is cancelled at the server,
   * whether or not it has been accepted yet. Neither the listener nor what is chained to the future
   * may block.
   *
   * @param timeout for finding a server and having the goal accepted, and from then on for any
   *     silence of the server. It does not limit how long the goal takes.
   * @return the outcome, or a {@link Ros2Exception}
   * @throws IllegalArgumentException if a value does not fit its ROS type
   */
  public CompletableFuture<Outcome<R>> send(G goal, Duration timeout, Consumer<F> feedback) {
    return start(goal, timeout, feedback).outcome;
  }

  GoalRun<R> start(G goal, Duration timeout, Consumer<F> feedback) {
    UUID id = UUID.randomUUID();
    CdrWriter request = ActionProtocol.about(id);
    goalCodec.write(request, goal);
    GoalRun<R> run = new GoalRun<>(connection, protocol, id, timeout);
    Consumer<F> untilDone =
        message -> {
          if (!run.outcome.isDone()) {
            feedback.accept(message);
          }
        };
    followed.put(id, new Followed<>(run, untilDone));
    connection.whenDone(run.ended, () -> followed.remove(id));
    connection.execute(() -> run.start(request.toBytes()));
    return run;
  }

  /**
   * A node type for {@code Nodes.longAction} that sends a goal, and cancels it when halted. Beside
   * the ports that the factory declares, it has the input {@code timeout_ms} and the output {@code
   * error}.
   */
  public Function<Ports, LongAction> node(Function<Ports, ActionGoal<G, R, F>> factory) {
    return ports -> new GoalNode<>(connection, ports, this, factory.apply(ports));
  }

  String name() {
    return protocol.name;
  }

  private void route(Sample sample) {
    CdrReader in = new CdrReader(sample.payload());
    Followed<F> goal = followed.get(ActionProtocol.readId(in));
    if (goal != null) {
      F message = feedbackCodec.read(in);
      in.expectEnd();
      goal.run().heardFromServer();
      goal.feedback().accept(message);
    }
  }

  /** Not a subscription, which would report gaps: each message here replaces the one before. */
  private final class Statuses implements Transport.Listener {
    private final Drops drops;

    Statuses(String topic) {
      drops = new Drops(connection, topic);
    }

    @Override
    public void received(Sample sample) {
      try {
        for (UUID id : ActionProtocol.endedGoals(sample.payload())) {
          Followed<F> goal = followed.get(id);
          if (goal != null) {
            connection.execute(goal.run()::endedAtServer);
          }
        }
      } catch (CdrException e) {
        drops.add(1, "it is malformed: " + e.getMessage());
      }
    }
  }
}
