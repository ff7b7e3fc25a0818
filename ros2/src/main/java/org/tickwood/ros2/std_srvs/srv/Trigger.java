package org.tickwood.ros2.std_srvs.srv;

import org.tickwood.ros2.ServiceType;

/** Generated from std_srvs/srv/Trigger.srv. */
public final class Trigger {
  public static final ServiceType<Request, Response> TYPE =
      new ServiceType<>("std_srvs/srv/Trigger", Request.class, Response.class);

  private Trigger() {}

  public record Request() {}

  public record Response(boolean success, String message) {
    /** Every field at its default. */
    public Response() {
      this(false, "");
    }
  }
}
