package org.tickwood.event;

import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;

/**
 * Watches one instance. Every method is called on the thread that ticks it, so it should be quick.
 * An observer that throws is logged and detached, and the tick goes on.
 *
 * <p>The host is the application that runs the tree. Its writes and halts, and halts by a timer,
 * come between ticks.
 */
public interface Observer {
  /** Why a node answered without being evaluated. */
  enum Skip {
    /** One of its pre-conditions answered for it. */
    PRECONDITION,
    INVARIANT,
    PURE,
    CACHED,
    /** The latest result of an evaluation off the tick thread. */
    ASYNC,
    /** There was no such result, or it was too old. */
    STALE
  }

  /** Why a node was halted. */
  enum Cause {
    /** An ancestor finished or turned to another child. */
    PREEMPTED,
    /** A {@code _while} became false. */
    WHILE,
    TIMER,
    /** The host halted the tree. */
    HOST,
    /** The tick failed. */
    ERROR
  }

  /** How far a halted action has come that takes time to stop. */
  enum Stop {
    /** It has just been halted, and has not stopped yet. */
    BEGAN,
    /** It was asked again, and has still not stopped. */
    CONTINUES,
    /** Its {@code _stop_ms} has passed. This is told once, and the action is still asked. */
    OVERDUE,
    /** It has stopped, or has been started again. */
    ENDED
  }

  /** Ticks are counted from 1. Due timers and the mailbox are dealt with after this call. */
  default void tickStarted(long tick, long nanoTime) {}

  default void tickEnded(Status status) {}

  /** Takes the place of {@link #tickEnded}, after every running node has been halted. */
  default void tickFailed(TickException failure) {}

  default void entered(PlanNode node) {}

  default void returned(PlanNode node, Status status) {}

  /** Comes between {@link #entered} and {@link #returned}. */
  default void skipped(PlanNode node, Skip why) {}

  /** The result of an evaluation off the tick thread has landed. It is null if the job threw. */
  default void evaluatedOffThread(PlanNode node, @Nullable Status status, long nanosTaken) {}

  /**
   * A running node has been halted, after its children.
   *
   * @param by the node that halted it; null for the host or an error
   */
  default void halted(PlanNode node, Cause cause, @Nullable PlanNode by) {}

  /** An action that stops at once has no such event. BEGAN comes just before {@link #halted}. */
  default void stopping(PlanNode action, Stop stage) {}

  /**
   * An action is not called, since another is stopping. It gives RUNNING, or FAILURE if that stop
   * is overdue. Comes between {@link #entered} and {@link #returned}.
   */
  default void heldBack(PlanNode action, PlanNode stopping) {}

  /**
   * The instance has been moved to this plan, or a saved state has been restored into it. This
   * comes between ticks, after the halts that it caused. From now on events name this plan's nodes
   * and keys. Entries, the number of the tick and which nodes are running may have changed without
   * an event.
   */
  default void reloaded(Plan plan) {}

  /**
   * A runner or a crowd leaves out the instance's ticks from now on, since they would change
   * nothing. It comes after {@link #tickEnded}, and holds until any other event.
   *
   * @param nanosToAlarm the time until a timer wakes it; negative if only something else can
   */
  default void fellAsleep(long nanosToAlarm) {}

  /**
   * Nothing will wake the instance now: its runner is done, it has left its crowd, or is closed.
   */
  default void released() {}

  /** False promises to ignore {@link #wrote}, so that writes stay quick and box nothing. */
  default boolean watchesWrites() {
    return true;
  }

  /**
   * An entry was written.
   *
   * @param value null if the entry was removed
   * @param writer null for the host; a snapshot Parallel when it commits
   * @param seenBy null if the whole tree sees the write; else the child of a snapshot Parallel that
   *     alone sees it until the Parallel commits
   */
  default void wrote(
      Key key, @Nullable Object value, @Nullable PlanNode writer, @Nullable PlanNode seenBy) {}

  /** Comes in place of {@link #wrote} for a double, and calls it. Override it to box nothing. */
  default void wroteDouble(
      Key key, double value, @Nullable PlanNode writer, @Nullable PlanNode seenBy) {
    wrote(key, value, writer, seenBy);
  }
}
