package org.tickwood.monitor.groot2;

import org.tickwood.model.Status;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;

/** Groups changes of status into steps, which a trace holds in place of ticks. */
final class Steps {
  private final TraceEvents events;
  private final int[] codes;
  private long count;
  private boolean open;
  private Status rootStatus = Status.RUNNING;

  Steps(Outline outline, TraceEvents events) {
    this.events = events;
    this.codes = new int[outline.nodes().size() + 1];
  }

  /** Starts a step, unless one is under way. */
  void begin(long nanos) {
    if (!open) {
      open = true;
      events.tickStarted(++count, Math.max(nanos, 0));
    }
  }

  void change(int uid, int code) {
    Status status = Protocol.status(code);
    if (status != null) {
      events.returned(uid, status);
      rootStatus = uid == 1 ? status : rootStatus;
    } else if (codes[uid] == Protocol.RUNNING) {
      events.halted(uid, null, 0);
    }
    codes[uid] = code;
  }

  void end() {
    if (open) {
      open = false;
      events.tickEnded(rootStatus);
    }
  }
}
