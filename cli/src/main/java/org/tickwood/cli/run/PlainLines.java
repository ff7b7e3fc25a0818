package org.tickwood.cli.run;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import org.tickwood.text.FindingText;

/** A line for each tick that differs from the one before it. */
final class PlainLines implements Display {
  private final PrintWriter out;
  private String previous = "";

  PlainLines(PrintWriter out) {
    this.out = out;
  }

  @Override
  public void ticked(Activity activity) {
    String line = activity.result() + "  " + events(activity);
    if (!line.equals(previous) || activity.isFirstOfItsTree()) {
      say(activity.when() + ": " + line);
    }
    previous = line;
  }

  @Override
  public void finish(Activity activity) {
    if (!activity.leaves().isEmpty()) {
      say("at the end: " + events(activity));
    }
  }

  private static String events(Activity activity) {
    String leaves =
        activity.leaves().stream()
            .map(answer -> answer.node().label() + " " + answer.word() + answer.remark())
            .collect(Collectors.joining(", "));
    List<String> changes = activity.changes();
    return changes.isEmpty() ? leaves : leaves + "  {" + String.join(", ", changes) + "}";
  }

  @Override
  public void say(String line) {
    out.println(FindingText.printable(line).stripTrailing());
    out.flush();
  }
}
