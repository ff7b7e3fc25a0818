package org.tickwood.monitor.recording;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;
import org.tickwood.monitor.trace.TraceSource;

/** Reads a trace in bounded memory. */
public final class TraceReader implements TraceSource {
  /** How a trace begins. */
  public static final String MAGIC = "TICKWOOD-TRACE";

  private static final int MOST_READ_AHEAD = 1 << 16;

  private final PushbackInputStream in;
  private final Outline outline;
  private Optional<TraceSource> next = Optional.empty();

  /**
   * Reads the header.
   *
   * @throws IOException with the reason, if this is no trace that can be read
   */
  public TraceReader(InputStream in) throws IOException {
    this(new PushbackInputStream(in, MOST_READ_AHEAD));
  }

  private TraceReader(PushbackInputStream in) throws IOException {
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
    ByteBuffer buffer = ByteBuffer.allocate(MOST_READ_AHEAD);
    try {
      while (!decoder.hasEnded()) {
        buffer = withRoom(buffer);
        int wanted = Math.min(buffer.remaining(), MOST_READ_AHEAD);
        int read = in.readNBytes(buffer.array(), buffer.position(), wanted);
        if (read == 0) {
          events.ended("The trace is cut off. It is shown up to its last whole tick.");
          return;
        }
        decoder.read(buffer.position(buffer.position() + read).flip());
        buffer.compact();
      }
    } catch (Decoder.Damage e) {
      events.ended("The rest of the trace is damaged. It is shown up to its last whole tick.");
      return;
    }
    if (decoder.isReloaded()) {
      in.unread(buffer.array(), 0, buffer.position());
      next = readNext();
    }
  }

  @Override
  public Optional<TraceSource> next() {
    return next;
  }

  private Optional<TraceSource> readNext() {
    try {
      return Optional.of(new TraceReader(in));
    } catch (IOException cutOff) {
      // This run is whole, and its last records tell that another is missing.
      return Optional.empty();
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
