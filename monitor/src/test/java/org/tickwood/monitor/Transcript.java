package org.tickwood.monitor;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.trace.TraceEvents;

/** Records as lines of text, such as {@code returned 2 SUCCESS}. */
public final class Transcript {
  public final List<String> lines = new ArrayList<>();

  public final TraceEvents events =
      (TraceEvents)
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {TraceEvents.class},
              (proxy, method, arguments) -> {
                lines.add(
                    Stream.concat(
                            Stream.of(method.getName()),
                            Stream.ofNullable(arguments).flatMap(Stream::of))
                        .map(String::valueOf)
                        .collect(Collectors.joining(" "))
                        .strip());
                return null;
              });

  public static List<String> of(byte[] trace) throws IOException {
    Transcript transcript = new Transcript();
    Monitor.read(new ByteArrayInputStream(trace)).replay(transcript.events);
    return transcript.lines;
  }

  public static List<String> of(History history) throws IOException {
    ByteArrayOutputStream trace = new ByteArrayOutputStream();
    history.all().writeTo(trace);
    return of(trace.toByteArray());
  }
}
