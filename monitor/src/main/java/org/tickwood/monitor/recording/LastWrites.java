package org.tickwood.monitor.recording;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.monitor.trace.TraceEvents;

/** Each entry's last write, and the names of keys that the outline lacks. */
final class LastWrites {
  private static final Object UNBOXED = new Object();

  private static final class Entry {
    @Nullable String name;
    @Nullable Object value;

    /** The value, where that is {@link #UNBOXED}. */
    double real;

    int writer;
    long tick = -1;
  }

  private final List<Entry> entries = new ArrayList<>();

  void name(int key, String name) {
    entry(key).name = name;
  }

  void keep(int key, @Nullable Object value, int writer, long tick) {
    Entry entry = entry(key);
    entry.value = value;
    entry.writer = writer;
    entry.tick = tick;
  }

  void keepDouble(int key, double value, int writer, long tick) {
    keep(key, UNBOXED, writer, tick);
    entry(key).real = value;
  }

  void restateTo(TraceEvents events) {
    for (int key = 0; key < entries.size(); key++) {
      Entry entry = entries.get(key);
      if (entry.name != null) {
        events.keyNamed(key, entry.name);
      }
      if (entry.tick >= 0) {
        Object value = UNBOXED.equals(entry.value) ? (Object) entry.real : entry.value;
        events.restated(key, value, entry.writer, entry.tick);
      }
    }
  }

  private Entry entry(int key) {
    while (entries.size() <= key) {
      entries.add(new Entry());
    }
    return entries.get(key);
  }
}
