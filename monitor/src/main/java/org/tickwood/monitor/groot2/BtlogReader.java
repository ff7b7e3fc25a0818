package org.tickwood.monitor.groot2;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.BitSet;
import org.tickwood.Loader;
import org.tickwood.monitor.recording.FileHeader;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;
import org.tickwood.monitor.trace.TraceSource;

/**
 * Reads a {@code .btlog} file. It has no ticks, so a step ends where the log pauses, and before a
 * node's result would be replaced.
 */
public final class BtlogReader implements TraceSource {
  private static final long PAUSE_MICROS = 1000;

  private final InputStream in;
  private final ForeignTree tree;

  /**
   * Reads the header.
   *
   * @param origin the file's name
   * @param loader knows the models that the log lacks
   */
  public BtlogReader(String origin, InputStream in, Loader loader) throws IOException {
    this.in = in;
    byte[] xml = FileHeader.read(in, BtlogWriter.MAGIC, BtlogWriter.VERSION);
    FileHeader.exactly(in, Long.BYTES);
    this.tree = new ForeignTree(origin, xml, loader);
  }

  @Override
  public Outline outline() {
    return tree.outline();
  }

  @Override
  public void replay(TraceEvents events) throws IOException {
    Steps steps = new Steps(outline(), events);
    String problem = readRecords(steps);
    steps.end();
    events.ended(problem);
  }

  private String readRecords(Steps steps) throws IOException {
    BitSet settled = new BitSet();
    byte[] bytes = new byte[Protocol.TRANSITION];
    ByteBuffer record = Protocol.reading(bytes);
    long previous = 0;
    while (true) {
      int length = in.readNBytes(bytes, 0, Protocol.TRANSITION);
      if (length < Protocol.TRANSITION) {
        return length == 0 ? "" : "The log is cut off. It is shown up to its last whole record.";
      }
      long micros = record.getLong(0) & Protocol.TIME_MASK;
      int uid = tree.uid(Short.toUnsignedInt(record.getShort(6)));
      int code = Byte.toUnsignedInt(record.get(8));
      if (uid == 0 || code > Protocol.SKIPPED) {
        return "The rest of the log is damaged. It is shown up to its last whole record.";
      }
      if (micros - previous > PAUSE_MICROS || (code != Protocol.IDLE && settled.get(uid))) {
        steps.end();
        settled.clear();
      }
      previous = micros;
      steps.begin(micros * 1000);
      steps.change(uid, code);
      if (code > Protocol.RUNNING) {
        settled.set(uid);
      }
    }
  }
}
