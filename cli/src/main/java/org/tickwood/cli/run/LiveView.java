package org.tickwood.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tickwood.model.Status;
import org.tickwood.plan.Plan;
import org.tickwood.text.FindingText;

/**
 * Redraws the tree in place. Another thread writes the frames, so that a slow or paused terminal
 * never holds up a tick. What nodes print scrolls past above the picture.
 */
final class LiveView implements Display {
  private static final long FRAME_NANOS = Duration.ofMillis(40).toNanos();
  private static final int USUAL_HEIGHT = 24;
  private static final String WRAP_OFF = "\033[?7l";
  private static final String WRAP_ON = "\033[?7h";
  private static final String CLEAR_LINE = "\033[2K";
  private static final String CLEAR_BELOW = "\033[J";

  private final PrintWriter out;
  private TreePicture picture;
  private final PrintStream systemOut = System.out;
  private final PrintStream systemErr = System.err;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final ScheduledExecutorService painter = Executors.newSingleThreadScheduledExecutor();
  private volatile List<String> next = List.of();
  private volatile int height = terminalHeight();
  private long drawnAt = System.nanoTime() - FRAME_NANOS;
  private List<String> shown = List.of();

  @SuppressWarnings("FutureReturnValueIgnored") // Both tasks end with the executor.
  LiveView(PrintWriter out, Plan plan) {
    this.out = out;
    picture = new TreePicture(plan);
    System.setOut(new PrintStream(printed, true, UTF_8));
    System.setErr(System.out);
    painter.scheduleWithFixedDelay(this::paint, 0, FRAME_NANOS, TimeUnit.NANOSECONDS);
    painter.scheduleWithFixedDelay(() -> height = terminalHeight(), 1, 1, TimeUnit.SECONDS);
  }

  @Override
  public void ticked(Activity activity) {
    long now = System.nanoTime();
    if (activity.isFirstOfItsTree()) {
      picture = new TreePicture(activity.plan());
    }
    // No later tick may come to show how the tree has ended.
    if (now - drawnAt >= FRAME_NANOS || !activity.result().equals(Status.RUNNING.name())) {
      drawnAt = now;
      next = picture.draw(activity, height - 2);
    }
  }

  @Override
  public void say(String line) {
    System.out.println(FindingText.printable(line));
  }

  @Override
  public void finish(Activity activity) {
    painter.shutdown();
    System.setOut(systemOut);
    System.setErr(systemErr);
    next = picture.draw(activity, height - 2);
    paint();
  }

  private synchronized void paint() {
    List<String> frame = next;
    String text;
    synchronized (printed) {
      text = printed.toString(UTF_8);
      printed.reset();
    }
    if (frame.equals(shown) && text.isEmpty()) {
      return;
    }
    StringBuilder screen = new StringBuilder("\r");
    if (!shown.isEmpty()) {
      screen.append("\033[").append(shown.size()).append('A');
    }
    text.lines().forEach(line -> screen.append(CLEAR_BELOW).append(line).append('\n'));
    screen.append(WRAP_OFF);
    frame.forEach(line -> screen.append(CLEAR_LINE).append(line).append('\n'));
    out.print(screen.append(WRAP_ON).append(CLEAR_BELOW));
    out.flush();
    shown = frame;
  }

  /** Java cannot ask a terminal for its size, but stty can. */
  private static int terminalHeight() {
    ProcessBuilder stty =
        new ProcessBuilder("stty", "size").redirectInput(ProcessBuilder.Redirect.INHERIT);
    try (InputStream answer = stty.start().getInputStream()) {
      Matcher rows =
          Pattern.compile("[1-9]\\d{0,3}(?= )").matcher(new String(answer.readAllBytes(), UTF_8));
      return rows.lookingAt() ? Integer.parseInt(rows.group()) : USUAL_HEIGHT;
    } catch (IOException noStty) {
      return USUAL_HEIGHT;
    }
  }
}
