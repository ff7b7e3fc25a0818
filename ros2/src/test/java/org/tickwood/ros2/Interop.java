package org.tickwood.ros2;

import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Collections;
import java.util.Optional;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Lets a test open DDS sockets only on request, and only where no robot can hear them. */
final class Interop implements ExecutionCondition {
  private static final class Machine {
    static final Optional<String> LACKS = lacks();
  }

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    if (System.getProperty("interop") == null) {
      return ConditionEvaluationResult.disabled("runs against real DDS peers only with -Dinterop");
    }
    if (Machine.LACKS.isPresent() && "true".equals(System.getenv("CI"))) {
      throw new AssertionError("CI must run the interop tests, but " + Machine.LACKS.get());
    }
    return Machine.LACKS
        .map(ConditionEvaluationResult::disabled)
        .orElse(ConditionEvaluationResult.enabled("isolated, and the peers are built"));
  }

  /** Why the peers cannot be run here, if they cannot. */
  static Optional<String> lacks() {
    try {
      for (NetworkInterface each : Collections.list(NetworkInterface.getNetworkInterfaces())) {
        if (each.isUp() && !each.isLoopback()) {
          return Optional.of("there is no loopback-only network namespace; try ros2/isolate true");
        }
      }
    } catch (SocketException e) {
      return Optional.of("the network interfaces cannot be listed: " + e);
    }
    return Peer.build()
        .map(
            output ->
                "the peers need make, g++, cyclonedds-dev, cyclonedds-tools and libfastrtps-dev:\n"
                    + output);
  }
}
