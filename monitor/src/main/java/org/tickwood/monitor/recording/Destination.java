package org.tickwood.monitor.recording;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;

/** Where a {@link Recorder}'s own thread puts the records. */
public interface Destination extends Closeable {
  /** Takes whole ticks. */
  void write(byte[] records, int length) throws IOException;

  /** A trace file. The header is written at once. */
  static Destination trace(Outline outline, OutputStream out) throws IOException {
    out.write(Format.header(outline));
    out.flush();
    return new Destination() {
      @Override
      public void write(byte[] records, int length) throws IOException {
        out.write(records, 0, length);
        out.flush();
      }

      @Override
      public void close() throws IOException {
        out.close();
      }
    };
  }

  /** Any other format: the records are decoded for a receiver that writes to the output. */
  static Destination decoded(
      Outline outline, TraceEvents events, Flushable output, Closeable closer) {
    Decoder decoder = new Decoder(outline, events);
    return new Destination() {
      @Override
      public void write(byte[] records, int length) throws IOException {
        decoder.read(ByteBuffer.wrap(records, 0, length));
        output.flush();
      }

      @Override
      public void close() throws IOException {
        closer.close();
      }
    };
  }
}
