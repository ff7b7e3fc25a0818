package org.tickwood.monitor.recording;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.Instance;
import org.tickwood.event.Observer;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;

/**
 * The latest part of one run, in memory, for the page. One thread feeds it, and any may read it.
 *
 * <p>It is kept in segments. Each has a prologue that restates the blackboard, for a reader who
 * starts there because the segments before it have been let go.
 *
 * <p>A reload or a restart begins a new history, which keeps as many of the earlier ones as fit in
 * its own capacity once more.
 */
public final class History {
  /**
   * Bytes of the trace, in whole batches.
   *
   * @param fresh whether they begin with a header, and so replace what the reader has
   * @param next the position to ask for next
   */
  public record Part(boolean fresh, List<ByteBuffer> pieces, long next) {
    public void writeTo(OutputStream out) throws IOException {
      for (ByteBuffer piece : pieces) {
        out.write(piece.array(), piece.arrayOffset() + piece.position(), piece.remaining());
      }
    }
  }

  private record Segment(long position, ByteBuffer prologue, ByteBuffer records) {}

  private static final int SEGMENTS = 16;
  private static final int MOST_RUNS = 100;

  private final Outline outline;
  private final byte[] header;
  private final int segmentSize;
  private final Feed feed = new Feed();
  private final Deque<Segment> segments = new ArrayDeque<>();
  private final Pulse pulse = new Pulse();
  private final int number;
  private volatile List<History> earlier = List.of();
  private long end;

  /** Keeps about the last 64 MB. */
  public History(Outline outline) {
    this(outline, 64 << 20);
  }

  /** Keeps about this many bytes. */
  public History(Outline outline, int capacity) {
    this(outline, capacity, 1);
  }

  private History(Outline outline, int capacity, int number) {
    this.outline = outline;
    this.header = Format.header(outline);
    this.segmentSize = capacity / SEGMENTS;
    this.number = number;
    segments.add(new Segment(0, ByteBuffer.allocate(0), ByteBuffer.allocate(0)));
  }

  /** Begins the run after this one, which has ended. It takes over the earlier runs. */
  public History followedBy(Outline next) {
    int capacity = segmentSize * SEGMENTS;
    Deque<History> kept = new ArrayDeque<>(runs());
    long size = kept.stream().mapToLong(History::size).sum();
    while (kept.size() > 1 && (size > capacity || kept.size() >= MOST_RUNS)) {
      size -= kept.removeFirst().size();
    }
    History history = new History(next, capacity, number + 1);
    history.earlier = List.copyOf(kept);
    earlier = List.of();
    return history;
  }

  /** The earlier runs that are kept, oldest first, and then this one. */
  public List<History> runs() {
    return Stream.concat(earlier.stream(), Stream.of(this)).toList();
  }

  /** Its place among all runs, kept or not, from 1. */
  public int number() {
    return number;
  }

  public Pulse pulse() {
    return pulse;
  }

  /** For the thread that feeds it: notes a sign of life, which need not bring anything new. */
  public void heard() {
    pulse.beat(feed.hasNews, feed.isAsleep);
    feed.hasNews = false;
  }

  private synchronized long size() {
    return header.length + end - segments.getFirst().position();
  }

  /** A tree that has not run. */
  public static History withoutTicks(Outline outline) {
    History history = new History(outline);
    history.events().ended("");
    return history;
  }

  public Outline outline() {
    return outline;
  }

  /**
   * The way in. Readers see a tick once it has ended, and what follows it once that is caught up.
   */
  public TraceEvents events() {
    return feed;
  }

  /** Records one run of an instance whose outline this history has, until the result is closed. */
  public Recorder record(Instance instance) {
    return new Recorder(
        instance, outline, Destination.decoded(outline, feed, () -> {}, () -> {}), false);
  }

  /**
   * Records for a live page, across reloads. The two calls are made on the writing thread.
   *
   * @param onReload is given the history of each further run
   * @param onEnd comes when the last run is whole
   */
  public Recorder recordLive(Instance instance, Consumer<History> onReload, Closeable onEnd) {
    return new Recorder(instance, outline, destination(onReload, onEnd), false);
  }

  private Destination destination(Consumer<History> onReload, Closeable onEnd) {
    return Destination.decoded(
        outline,
        feed,
        this::heard,
        onEnd,
        (plan, reloaded) -> {
          History next = followedBy(reloaded);
          onReload.accept(next);
          return next.destination(onReload, onEnd);
        });
  }

  /** A whole trace of all that is kept. */
  public Part all() {
    return from(-1);
  }

  /** What came after a position, or all that is kept if that position is not. */
  public synchronized Part from(long position) {
    Segment first = segments.getFirst();
    boolean fresh = position < first.position() || position > end;
    List<ByteBuffer> pieces = new ArrayList<>();
    if (fresh) {
      pieces.add(ByteBuffer.wrap(header));
      pieces.add(first.prologue());
    }
    for (Segment segment : segments) {
      long skipped = fresh ? 0 : Math.max(position - segment.position(), 0);
      if (skipped < segment.records().position()) {
        // Records are only ever added, so this stays valid outside the lock.
        pieces.add(segment.records().duplicate().flip().position((int) skipped));
      }
    }
    return new Part(fresh, pieces, end);
  }

  /** Gives whether the last segment is now full. */
  private synchronized boolean add(byte[] records, int length) {
    Segment last = segments.removeLast();
    ByteBuffer kept = last.records();
    if (kept.remaining() < length) {
      int doubled = Math.min(2 * kept.capacity(), segmentSize);
      kept = ByteBuffer.allocate(doubled + length).put(kept.duplicate().flip());
    }
    segments.add(new Segment(last.position(), last.prologue(), kept.put(records, 0, length)));
    end += length;
    return kept.position() >= segmentSize;
  }

  private synchronized void startSegment(byte[] prologue) {
    segments.add(new Segment(end, ByteBuffer.wrap(prologue), ByteBuffer.allocate(0)));
    if (segments.size() > SEGMENTS + 1) {
      segments.removeFirst();
    }
  }

  private final class Feed extends Encoder {
    private long ticks;
    private boolean hasNews;
    private boolean isAsleep;

    Feed() {
      super(Integer.MAX_VALUE);
    }

    @Override
    public void dropped(long count) {
      super.dropped(count);
      ticks += count;
    }

    @Override
    public void halted(int node, Observer.@Nullable Cause cause, int by) {
      super.halted(node, cause, by);
      hasNews = true;
    }

    @Override
    public void fellAsleep(long nanosToAlarm) {
      super.fellAsleep(nanosToAlarm);
      isAsleep = true;
    }

    @Override
    void finishTick() {
      hasNews = true;
      ticks++;
      super.finishTick();
    }

    @Override
    void finishBatch() {
      isAsleep = false;
      boolean full = add(bytes(), size());
      clear();
      if (full) {
        super.dropped(ticks);
        restateEntries();
        startSegment(Arrays.copyOf(bytes(), size()));
        clear();
      }
    }

    @Override
    public void ended(String problem) {
      super.ended(problem);
      add(bytes(), size());
      clear();
    }
  }
}
