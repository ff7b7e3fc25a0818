package org.tickwood.monitor.recording;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;
import org.tickwood.monitor.trace.TraceSource;

/** Reads a trace in bounded memory. */
public final class TraceReader implements TraceSource {
  /** How a trace begins. */
  public static final String MAGIC = "TICKWOOD-TRACE";

  private final InputStream in;
  private final Outline outline;

  /**
   * Reads the header.
   *
   * @throws IOException with the reason, if this is no trace that can be read
   */
  public TraceReader(InputStream in) throws IOException {
    this.in = in;
    this.outline = Format.readHeader(in);
  }

  @Override
  public Outline outline() {
    return outline;
  }

  @Override
  public void replay(TraceEvents events) throws IOException {
    Decoder decoder = new Decoder(outline, events);
    ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
    try {
      while (!decoder.hasEnded()) {
        int read = in.readNBytes(buffer.array(), buffer.position(), buffer.remaining());
        if (read == 0) {
          events.ended("The trace is cut off. It is shown up to its last whole tick.");
          return;
        }
        decoder.read(buffer.position(buffer.position() + read).flip());
        buffer = withRoom(buffer.compact());
      }
    } catch (Decoder.Damage e) {
      events.ended("The rest of the trace is damaged. It is shown up to its last whole tick.");
    }
  }

  private static ByteBuffer withRoom(ByteBuffer buffer) {
    if (buffer.hasRemaining()) {
      return buffer;
    }
    if (buffer.capacity() > Recorder.CAPACITY) {
      throw new Decoder.Damage();
    }
    return ByteBuffer.allocate(2 * buffer.capacity()).put(buffer.flip());
  }
}
