package org.tickwood.engine.ticking;

import java.util.List;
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
  private static final int VISITS_OF_A_NODE = 2;

  /** A call of an observer that is given its arguments, and so need not be allocated. */
  interface Event<A, B> {
    void tell(Observer observer, A first, B second);
  }

  private List<PlanNode> nodes;
  private Observer[] all = {};

  /** Kept apart, since asking an object for an interface that it lacks costs more than a node. */
  private Debugger[] debuggers = {};

  /** Visits that are yet to be told. It has no room until every observer takes batches. */
  int[] batch = {};

  int batched;
  private boolean takeBatches;

  Observers(List<PlanNode> nodes) {
    this.nodes = nodes;
  }

  void add(Observer observer) {
    flush();
    keep(Stream.concat(Stream.of(all), Stream.of(observer)));
  }

  /** Turns to the nodes of another plan. */
  void follow(List<PlanNode> others) {
    flush();
    nodes = others;
    batch = new int[0];
    keep(Stream.of(all));
  }

  void remove(Observer observer) {
    flush();
    keep(Stream.of(all).filter(other -> !other.equals(observer)));
  }

  private void keep(Stream<Observer> observers) {
    all = observers.toArray(Observer[]::new);
    debuggers = Stream.of(all).filter(Debugger.class::isInstance).toArray(Debugger[]::new);
    takeBatches =
        debuggers.length == 0
            && Stream.of(all)
                .allMatch(it -> it instanceof BatchObserver patient && patient.takesBatches());
    if (takeBatches && batch.length == 0) {
      batch = new int[2 * VISITS_OF_A_NODE * nodes.size()];
    }
  }

  boolean takeBatches() {
    return takeBatches;
  }

  /**
   * Until a rule goes back to a child, each node is ticked at most once, which fills half a batch.
   */
  void makeRoomForLoop() {
    if (batched > batch.length / 2) {
      flush();
    }
  }

  private void flush() {
    int count = batched;
    if (count == 0) {
      return;
    }
    batched = 0;
    int[] visits = batch;
    boolean asBatch = takeBatches;
    for (Observer observer : all) {
      try {
        if (asBatch) {
          ((BatchObserver) observer).visited(visits, count);
        } else {
          replay(observer, visits, count);
        }
      } catch (Throwable thrown) {
        detach(observer, thrown);
      }
    }
  }

  /** For the rest of a batched tick in which an observer that takes no batches was attached. */
  private void replay(Observer observer, int[] visits, int count) {
    for (int i = 0; i < count; i++) {
      PlanNode node = nodes.get((visits[i] >>> BatchObserver.UID_SHIFT) - 1);
      int outcome = (node.uid() << BatchObserver.UID_SHIFT) - visits[i];
      if (outcome == Aspect.PROCEED) {
        observer.entered(node);
      } else {
        observer.returned(node, Outcomes.status(outcome));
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

  void wroteDouble(Key key, double value, @Nullable PlanNode writer, @Nullable PlanNode seenBy) {
    flush();
    for (Observer observer : all) {
      try {
        observer.wroteDouble(key, value, writer, seenBy);
      } catch (Throwable thrown) {
        detach(observer, thrown);
      }
    }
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
