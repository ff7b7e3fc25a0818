package org.tickwood.ros2;

/** A service's type, such as {@code std_srvs/srv/Trigger}, and its two messages. */
record ServiceDescription(String name, TypeDescription request, TypeDescription response) {
  static ServiceDescription of(
      String name, Class<? extends Record> request, Class<? extends Record> response) {
    return new ServiceDescription(
        name,
        TypeDescription.of(name + "_Request", request),
        TypeDescription.of(name + "_Response", response));
  }

  ServiceDescription withRequestField(String field, TypeDescription type) {
    return new ServiceDescription(name, request.with(field, type), response);
  }

  ServiceDescription withResponseField(String field, TypeDescription type) {
    return new ServiceDescription(name, request, response.with(field, type));
  }
}
