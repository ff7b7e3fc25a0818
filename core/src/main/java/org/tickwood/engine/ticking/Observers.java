package org.tickwood.engine.ticking;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Debugger;
import org.tickwood.event.Observer;
import org.tickwood.event.batch.BatchObserver;
import org.tickwood.model.Status;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

/** Passes events to an instance's observers, and detaches one that throws. */
public final class Observers {
  private static final int LARGEST_BATCH = 1 << 18;

  /** A call of an observer that is given its arguments, and so need not be allocated. */
  interface Event<A, B> {
    void tell(Observer observer, A first, B second);
  }

  private final int batchSize;
  private Observer[] all = {};

  /** Kept apart, since asking an object for an interface that it lacks costs more than a node. */
  private Debugger[] debuggers = {};

  /** Visits that are yet to be told. It has no room unless every observer takes batches. */
  private int[] batch = {};

  private int batched;

  Observers(int nodes) {
    // If batches often filled up, the JIT would inline the slow way at every node too.
    batchSize = Math.min(4 * nodes, LARGEST_BATCH);
  }

  void add(Observer observer) {
    flush();
    keep(Stream.concat(Stream.of(all), Stream.of(observer)));
  }

  void remove(Observer observer) {
    flush();
    keep(Stream.of(all).filter(other -> !other.equals(observer)));
  }

  private void keep(Stream<Observer> observers) {
    all = observers.toArray(Observer[]::new);
    debuggers = Stream.of(all).filter(Debugger.class::isInstance).toArray(Debugger[]::new);
    boolean batches =
        debuggers.length == 0
            && Stream.of(all)
                .allMatch(it -> it instanceof BatchObserver patient && patient.takesBatches());
    batch = new int[batches ? batchSize : 0];
  }

  /** Small enough to be inlined at every node. False if the visit must be told at once. */
  boolean defer(int visit) {
    int[] visits = batch;
    int count = batched;
    if (count >= visits.length) {
      return false;
    }
    visits[count] = visit;
    batched = count + 1;
    return true;
  }

  private void flush() {
    int count = batched;
    if (count == 0) {
      return;
    }
    batched = 0;
    int[] visits = batch;
    for (Observer observer : all) {
      try {
        ((BatchObserver) observer).visited(visits, count);
      } catch (Throwable thrown) {
        detach(observer, thrown);
      }
    }
  }

  boolean watchWrites() {
    return Stream.of(all).anyMatch(Observer::watchesWrites);
  }

  boolean hasDebugger() {
    return debuggers.length > 0;
  }

  boolean isEmpty() {
    return all.length == 0;
  }

  // The events of every node have loops of their own, which need no lambda.

  /** Returns the result that a debugger forces, if any. */
  @Nullable Status entered(PlanNode node) {
    flush();
    for (Observer observer : all) {
      try {
        observer.entered(node);
      } catch (Throwable thrown) {
        detach(observer, thrown);
      }
    }
    return debuggers.length == 0 ? null : forced(debugger -> debugger.before(node));
  }

  @Nullable Status forcedAfter(PlanNode node, Status status) {
    return debuggers.length == 0 ? null : forced(debugger -> debugger.after(node, status));
  }

  private @Nullable Status forced(Function<Debugger, @Nullable Status> question) {
    for (Debugger debugger : debuggers) {
      try {
        Status forced = question.apply(debugger);
        if (forced == Status.SUCCESS || forced == Status.FAILURE) {
          return forced;
        }
      } catch (Throwable thrown) {
        detach(debugger, thrown);
      }
    }
    return null;
  }

  void returned(PlanNode node, Status status) {
    flush();
    for (Observer observer : all) {
      try {
        observer.returned(node, status);
      } catch (Throwable thrown) {
        detach(observer, thrown);
      }
    }
  }

  void tickStarted(Context context) {
    tell((observer, own, unused) -> observer.tickStarted(own.ticks, own.nanoTime()), context, this);
  }

  void tickEnded(Status status) {
    tell((observer, result, unused) -> observer.tickEnded(result), status, this);
  }

  void skipped(PlanNode node, Observer.Skip why) {
    tell(Observer::skipped, node, why);
  }

  void wrote(
      Key key, @Nullable Object value, @Nullable PlanNode writer, @Nullable PlanNode seenBy) {
    tell(observer -> observer.wrote(key, value, writer, seenBy));
  }

  public void tell(Consumer<Observer> event) {
    tell((observer, call, unused) -> call.accept(observer), event, this);
  }

  <A, B> void tell(Event<A, B> event, A first, B second) {
    flush();
    for (Observer observer : all) {
      try {
        event.tell(observer, first, second);
      } catch (Throwable thrown) {
        detach(observer, thrown);
      }
    }
  }

  private void detach(Observer observer, Throwable thrown) {
    remove(observer);
    Log.warn("An observer threw and was detached: " + observer.getClass().getName(), thrown);
  }
}
