/** Traces, logs, the Groot2 protocol and the viewer. */
@SuppressWarnings("requires-automatic") // MessagePack has no descriptor.
module org.tickwood.monitor {
  requires transitive org.tickwood.core;
  requires com.fasterxml.jackson.databind;
  requires java.xml;
  requires jdk.httpserver;
  requires msgpack.core;
  requires org.zeromq.jeromq;

  exports org.tickwood.monitor;
  exports org.tickwood.monitor.trace;

  opens org.tickwood.monitor.trace to
      com.fasterxml.jackson.databind;
}
