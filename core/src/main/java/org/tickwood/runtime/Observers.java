package org.tickwood.runtime;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Debugger;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

/** Passes events to an instance's observers, and detaches one that throws. */
final class Observers {
  private Observer[] all = {};

  void add(Observer observer) {
    all = Stream.concat(Stream.of(all), Stream.of(observer)).toArray(Observer[]::new);
  }

  void remove(Observer observer) {
    all = Stream.of(all).filter(other -> !other.equals(observer)).toArray(Observer[]::new);
  }

  boolean isEmpty() {
    return all.length == 0;
  }

  // The three events of every node have loops of their own, which need no lambda.

  /** Returns the result that a debugger forces, if any. */
  @Nullable Status entered(PlanNode node) {
    Status forced = null;
    for (Observer observer : all) {
      try {
        observer.entered(node);
        if (observer instanceof Debugger debugger && forced == null) {
          forced = debugger.before(node);
        }
      } catch (Throwable thrown) {
        detach(observer, thrown);
      }
    }
    return finished(forced);
  }

  @Nullable Status forcedAfter(PlanNode node, Status status) {
    Status forced = null;
    for (Observer observer : all) {
      try {
        if (observer instanceof Debugger debugger && forced == null) {
          forced = debugger.after(node, status);
        }
      } catch (Throwable thrown) {
        detach(observer, thrown);
      }
    }
    return finished(forced);
  }

  void returned(PlanNode node, Status status) {
    for (Observer observer : all) {
      try {
        observer.returned(node, status);
      } catch (Throwable thrown) {
        detach(observer, thrown);
      }
    }
  }

  void skipped(PlanNode node, Observer.Skip why) {
    tell(observer -> observer.skipped(node, why));
  }

  void wrote(
      Key key, @Nullable Object value, @Nullable PlanNode writer, @Nullable PlanNode seenBy) {
    tell(observer -> observer.wrote(key, value, writer, seenBy));
  }

  void tell(Consumer<Observer> event) {
    for (Observer observer : all) {
      try {
        event.accept(observer);
      } catch (Throwable thrown) {
        detach(observer, thrown);
      }
    }
  }

  private static @Nullable Status finished(@Nullable Status forced) {
    return forced == Status.SUCCESS || forced == Status.FAILURE ? forced : null;
  }

  private void detach(Observer observer, Throwable thrown) {
    remove(observer);
    Log.warn("An observer threw and was detached: " + observer.getClass().getName(), thrown);
  }
}
