package org.tickwood.engine.ticking;

import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;

/** What the host can do to one agent, and the bookkeeping around it. */
public final class Ticker {
  private Ticker() {}

  public static Status tick(Context context) {
    context.beginTick();
    try {
      if (context.hasMail || context.hasCompany) {
        return tickWithCompany(context);
      }
      if (context.nextDeadline != Context.NO_DEADLINE) {
        context.machine.timers().fire(context);
      }
      return Outcomes.status(context.variant.tick(context));
    } catch (Throwable thrown) {
      throw fail(context, thrown);
    } finally {
      context.busy = false;
    }
  }

  private static Status tickWithCompany(Context context) {
    dropEmptyObservers(context);
    Observers observers = context.observers;
    if (observers != null) {
      observers.tickStarted(context);
    }
    if (context.hasMail) {
      context.inbox().deliver();
    }
    EarlierStops earlierStops = context.earlierStops();
    if (earlierStops != null) {
      earlierStops.poll(context);
    }
    context.machine.timers().fire(context);
    Status status = Outcomes.status(context.variant.tick(context));
    if (observers != null) {
      observers.tickEnded(status);
    }
    return status;
  }

  /** The last observer may have left in a tick, which needs the observed tree until it ends. */
  private static void dropEmptyObservers(Context context) {
    if (context.observers != null && context.observers.isEmpty()) {
      context.setObservers(null);
      context.variant = context.machine.plain();
      context.watchWrites(false);
    }
  }

  private static TickException fail(Context context, Throwable thrown) {
    TickException failure = Halting.abort(context, thrown);
    context.inbox().latchAgain();
    if (context.observers != null) {
      context.observers.tell(observer -> observer.tickFailed(failure));
    }
    return failure;
  }

  public static void halt(Context context) {
    betweenTicks(
        context,
        () -> {
          Halting.reset(context, context.node(1), Observer.Cause.HOST, null);
          context.machine.forgetResults(context);
        });
  }

  public static void fireTimers(Context context) {
    betweenTicks(context, () -> context.machine.timers().fire(context));
  }

  public static void betweenTicks(Context context, Runnable step) {
    context.beginBetweenTicks();
    try {
      step.run();
    } catch (Throwable thrown) {
      throw Halting.abort(context, thrown);
    } finally {
      context.busy = false;
    }
  }

  /** Whether some thread is in a tick or a halt. */
  public static boolean isBusy(Context context) {
    return context.busy;
  }

  /** Whether a node has yielded, or mail is waiting. */
  public static boolean wantsTickNow(Context context) {
    return context.isAwake() || context.hasMail;
  }

  /** When a timer is due, or a stop overdue. */
  public static long nextDeadline(Context context, long now) {
    long timer = context.nextTimer();
    long left = context.machine.stops().nanosLeft(context, now);
    return left < 0 ? timer : Math.min(timer, now + left);
  }

  public static long ticks(Context context) {
    return context.ticks;
  }

  public static void observe(Context context, Observer observer) {
    Observers observers = context.observers;
    if (observers == null) {
      requireIdle(context);
      observers = new Observers(context.machine.plan().nodes());
    }
    observers.add(observer);
    serve(context, observers);
  }

  private static void serve(Context context, Observers observers) {
    context.setObservers(observers);
    context.variant = context.machine.observed(observers);
    context.watchWrites(observers.watchWrites());
  }

  /** Hands an agent's observers, mail and scheduler from one of its contexts to the next. */
  public static void succeed(Context old, Context next) {
    next.inherit(old);
    ActionProxy.dropAll(old);
    Observers observers = old.observers;
    if (observers != null) {
      old.setObservers(null);
      old.variant = old.machine.plain();
      observers.follow(next.machine.plan().nodes());
      serve(next, observers);
    }
  }

  public static void stopObserving(Context context, Observer observer) {
    Observers observers = context.observers;
    if (observers == null) {
      return;
    }
    observers.remove(observer);
    context.watchWrites(observers.watchWrites());
    if (!observers.isEmpty()) {
      context.variant = context.machine.observed(observers);
    } else if (!context.busy) {
      dropEmptyObservers(context);
    }
  }

  private static void requireIdle(Context context) {
    if (context.busy) {
      throw new IllegalStateException("attach observers between ticks");
    }
  }
}
