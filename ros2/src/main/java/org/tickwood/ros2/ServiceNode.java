package org.tickwood.ros2;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.tickwood.model.Status;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;

/** Calls a service. After a halt, it is stopping until the server has answered. */
final class ServiceNode<Q extends Record, R extends Record> extends RemoteNode<R> {
  private final ServiceClient<Q, R> client;
  private final ServiceCall<Q, R> call;

  ServiceNode(
      Connection connection, Ports ports, ServiceClient<Q, R> client, ServiceCall<Q, R> call) {
    super(connection, ports);
    this.client = client;
    this.call = call;
  }

  @Override
  CompletableFuture<R> send(Tick tick, Duration timeout) {
    ServiceClient.Run<R> run = client.start(call.request(tick), timeout);
    stopsWith(run.ended());
    return run.response();
  }

  @Override
  Status finish(Tick tick, R response) {
    return call.responded(tick, response);
  }
}
