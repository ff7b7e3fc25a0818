package org.tickwood.monitor.view;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Pulse;
import org.tickwood.monitor.recording.Values;

/** The runs that a server has for its pages, and what it answers to each poll. */
final class Broadcast {
  /**
   * One answer.
   *
   * @param status JSON, which feed.js describes
   */
  record Reply(String status, History.Part part) {}

  /** A page names a series of runs, one of them, and how much of that it has. */
  private static final Pattern CURSOR =
      Pattern.compile("after=([0-9a-f-]+)\\.([0-9]{1,9})\\.(-1|[0-9]{1,18})");

  /** A browser lets a hidden tab ask once a second. */
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(2);

  private final String server = UUID.randomUUID().toString();
  private String series = UUID.randomUUID().toString();
  private List<History> runs;
  private String notice = "";
  private long lastPoll = System.nanoTime() - PATIENCE;
  private boolean isFetched;

  Broadcast(History history) {
    runs = history.runs();
  }

  synchronized void show(History history) {
    runs = history.runs();
  }

  synchronized void replace(History history) {
    series = UUID.randomUUID().toString();
    runs = history.runs();
  }

  synchronized void notice(String text) {
    notice = Values.shortened(text);
  }

  /** A page that names no run that is kept gets all of the newest. */
  synchronized Reply answer(String query) {
    History newest = runs.get(runs.size() - 1);
    History run = newest;
    long position = -1;
    Matcher cursor = CURSOR.matcher(query);
    if (cursor.matches() && cursor.group(1).equals(series)) {
      lastPoll = System.nanoTime();
      int index = Integer.parseInt(cursor.group(2)) - runs.get(0).number();
      if (index >= 0 && index < runs.size()) {
        run = runs.get(index);
        position = Long.parseLong(cursor.group(3));
      }
    }
    History.Part part = run.from(position);
    if (run.equals(newest) && part.next() == position) {
      isFetched = true;
      notifyAll();
    }
    Pulse.Reading pulse = run.pulse().read();
    String status =
        JsonNodeFactory.instance
            .objectNode()
            .put("server", server)
            .put("series", series)
            .put("firstRun", runs.get(0).number())
            .put("lastRun", newest.number())
            .put("run", run.number())
            .put("isFresh", part.fresh())
            .put("next", part.next())
            .put("hasBeaten", pulse.hasBeaten())
            .put("sinceHeard", pulse.sinceHeard())
            .put("sinceNews", pulse.sinceNews())
            .put("pace", pulse.pace())
            .put("notice", notice)
            .toString();
    return new Reply(status, part);
  }

  /**
   * The page that tells that it has everything has asked twice, so other tabs have had time too.
   */
  synchronized void awaitPages() {
    long start = System.nanoTime();
    isFetched = start - lastPoll >= PATIENCE;
    try {
      for (long left = PATIENCE;
          !isFetched && left > 0;
          left = start + PATIENCE - System.nanoTime()) {
        TimeUnit.NANOSECONDS.timedWait(this, left);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
