package org.tickwood.ros2;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.purity.Effect;
import org.tickwood.ros2.cdr.Codec;
import org.tickwood.ros2.transport.Guid;

/** Calls one service, from any thread. */
@Effect
public final class ServiceClient<Q extends Record, R extends Record> {
  private final Connection connection;
  private final Codec<Q> requestCodec;
  private final Requests<R> requests;

  ServiceClient(Connection connection, String name, ServiceType<Q, R> type) {
    this.connection = connection;
    requestCodec = Codec.of(type.request());
    Codec<R> responseCodec = Codec.of(type.response());
    var description = ServiceDescription.of(type.name(), type.request(), type.response());
    requests = new Requests<>(connection, name, description, responseCodec::read, List.of());
  }

  /**
   * Sends the request at most once, as soon as there is a server, and returns at once. The future
   * completes on the connection's thread, so what is chained to it must not block. Cancelling it
   * withdraws a request that has not been sent yet.
   *
   * @param timeout for finding a server and for its answer, together
   * @return the response, or a {@link Ros2Exception}
   * @throws IllegalArgumentException if a value does not fit its ROS type
   */
  public CompletableFuture<R> call(Q request, Duration timeout) {
    return start(request, timeout).response();
  }

  /**
   * One call.
   *
   * @param ended completes once the request has been withdrawn or answered, or has timed out. A
   *     server goes on with a request that has been sent, even if the response is cancelled
   */
  record Run<R>(CompletableFuture<R> response, CompletableFuture<Boolean> ended) {}

  Run<R> start(Q request, Duration timeout) {
    byte[] payload = requestCodec.encode(request);
    Run<R> run = new Run<>(connection.promise(), connection.promise());
    connection.execute(() -> send(payload, timeout, run.response(), run.ended()));
    return run;
  }

  /**
   * A node type for {@code Nodes.longAction} that calls this service. Beside the ports that the
   * factory declares, it has the input {@code timeout_ms} and the output {@code error}.
   */
  public Function<Ports, LongAction> node(Function<Ports, ServiceCall<Q, R>> factory) {
    return ports -> new ServiceNode<>(connection, ports, this, factory.apply(ports));
  }

  private void send(
      byte[] payload,
      Duration timeout,
      CompletableFuture<R> response,
      CompletableFuture<Boolean> ended) {
    if (response.isDone()) {
      ended.complete(true);
      return;
    }
    Requests<R>.Request request =
        requests.send(
            payload,
            new Requests.Receiver<>() {
              @Override
              public void answered(R reply, Guid server) {
                ended.complete(true);
                response.complete(reply);
              }

              @Override
              public void failed(Ros2Exception cause) {
                ended.complete(true);
                response.completeExceptionally(cause);
              }
            });
    Future<?> timer =
        connection.after(
            timeout,
            () -> {
              request.withdraw();
              ended.complete(true);
              response.completeExceptionally(request.timedOut(timeout));
            });
    connection.whenDone(
        response,
        () -> {
          if (!request.wasSent()) {
            request.withdraw();
            ended.complete(true);
          }
        });
    connection.whenDone(
        ended,
        () -> {
          timer.cancel(false);
          request.withdraw();
        });
  }
}
