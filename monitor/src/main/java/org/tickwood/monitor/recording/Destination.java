package org.tickwood.monitor.recording;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;
import org.tickwood.plan.Plan;

/** Where a {@link Recorder}'s own thread puts the records. */
public interface Destination extends Closeable {
  /** Makes the destination of the run that a reload or a restore begins. */
  interface Sequel {
    Destination after(Plan plan, Outline outline) throws IOException;
  }

  /** Takes whole batches. */
  void write(ByteBuffer records) throws IOException;

  /** Where the next run goes. That takes this one's place, and is closed in its stead. */
  Destination after(Plan plan, Outline outline) throws IOException;

  /** A trace file. The header is written at once. */
  static Destination trace(Outline outline, OutputStream out) throws IOException {
    out.write(Format.header(outline));
    out.flush();
    return new Destination() {
      @Override
      public void write(ByteBuffer records) throws IOException {
        out.write(records.array(), records.arrayOffset() + records.position(), records.remaining());
        out.flush();
      }

      @Override
      public Destination after(Plan plan, Outline next) throws IOException {
        return trace(next, out);
      }

      @Override
      public void close() throws IOException {
        out.close();
      }
    };
  }

  /** For an instance that is never reloaded. */
  static Destination decoded(
      Outline outline, TraceEvents events, Flushable output, Closeable closer) {
    return decoded(
        outline,
        events,
        output,
        closer,
        (plan, next) -> {
          throw new IOException("the tree was reloaded");
        });
  }

  /** Any other format: the records are decoded for a receiver that writes to the output. */
  static Destination decoded(
      Outline outline, TraceEvents events, Flushable output, Closeable closer, Sequel sequel) {
    Decoder decoder = new Decoder(outline, events);
    return new Destination() {
      @Override
      public void write(ByteBuffer records) throws IOException {
        decoder.read(records);
        output.flush();
      }

      @Override
      public Destination after(Plan plan, Outline next) throws IOException {
        return sequel.after(plan, next);
      }

      @Override
      public void close() throws IOException {
        closer.close();
      }
    };
  }
}
