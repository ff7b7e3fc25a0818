package org.tickwood.engine.ticking;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

/**
 * The contexts that an agent had before reloads and restores, each for as long as actions in it are
 * stopping. They are asked there, since their ports are bound to it.
 */
public final class EarlierStops {
  /** An entry of an earlier context, and the agent's present slot for it. */
  private record Link(Slot earlier, Slot present) {}

  private record Left(Context context, List<Link> links) {
    /** An entry that the agent no longer has keeps its last value, so the stop can still end. */
    void refresh(Context present) {
      for (int i = 0; i < links.size(); i++) {
        Link link = links.get(i);
        if (present.sort(link.present.index()) > Blackboard.EMPTY) {
          context.copyEntry(present, link.present, link.earlier);
        }
      }
      context.keepPaceWith(present);
    }
  }

  /** The oldest comes first. */
  private final List<Left> all = new ArrayList<>(1);

  private EarlierStops() {}

  /**
   * Has an agent's next context look after every stop that has not ended.
   *
   * @param successor gives the key that one of the old context has become, or null
   */
  public static void passOn(Context old, Context next, Function<Key, @Nullable Key> successor) {
    EarlierStops stops = old.earlierStops();
    if (stops != null) {
      old.setEarlierStops(null);
    }
    if (old.hasStoppingActions()) {
      stops = stops == null ? new EarlierStops() : stops;
      List<Slot> slots = old.machine.plan().keys().stream().map(old::slot).toList();
      stops.all.add(new Left(old, slots.stream().map(slot -> new Link(slot, slot)).toList()));
    }
    if (stops != null) {
      stops.all.replaceAll(left -> new Left(left.context, relink(left.links, next, successor)));
      next.setEarlierStops(stops);
    }
  }

  private static List<Link> relink(
      List<Link> links, Context next, Function<Key, @Nullable Key> successor) {
    List<Link> moved = new ArrayList<>(links.size());
    for (Link link : links) {
      Key key = successor.apply(link.present.key());
      if (key != null
          && (key.index() < 0 || key.type().name().equals(link.earlier.key().type().name()))) {
        moved.add(new Link(link.earlier, next.slot(key)));
      }
    }
    return moved;
  }

  /** Asks each action whether it is still stopping, and lets go of a context once none is. */
  void poll(Context present) {
    present.stir();
    for (int i = all.size() - 1; i >= 0; i--) {
      Left left = all.get(i);
      left.refresh(present);
      SlowStops.poll(left.context);
      if (!left.context.hasStoppingActions()) {
        ActionProxy.dropAll(left.context);
        all.remove(i);
      }
    }
    if (all.isEmpty()) {
      present.setEarlierStops(null);
    }
  }

  /** Gives out each earlier context, with its entries brought up to date. */
  void forEachContext(Context present, Consumer<Context> step) {
    for (Left left : all) {
      left.refresh(present);
      step.accept(left.context);
    }
  }

  /** The first stopping action that another must wait for, since their claims are not apart. */
  public @Nullable PlanNode awaitedBy(PlanNode action, boolean onlyOverdue) {
    for (int left = 0; left < all.size(); left++) {
      Context earlier = all.get(left).context;
      SlowStops stops = earlier.machine.stops();
      for (int i = stops.next(earlier, 0); i != SlowStops.NONE; i = stops.next(earlier, i + 1)) {
        if ((!onlyOverdue || stops.isOverdue(earlier, i))
            && !action.hasClaimsApartFrom(stops.action(i))) {
          return stops.action(i);
        }
      }
    }
    return null;
  }
}
