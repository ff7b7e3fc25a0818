package org.tickwood.prove;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.tickwood.prove.Search.Visit;

/**
 * Finds a loop of pending states in which every action that starts also ends, and every timer falls
 * due. Such a loop lies in a strongly connected component, and a component has one unless the same
 * action runs, or the same timer waits, in all of its states.
 */
final class FairLoops {
  /** A cell's value that a run may not keep for ever. */
  private record Debt(int cell, long value) {}

  private final Stepper stepper;

  /** The sets of states whose components are yet to be found. */
  private final Deque<List<Visit>> unsorted = new ArrayDeque<>();

  /** By the number of a visit. 0 is "not yet". */
  private final int[] order;

  private final int[] lowest;
  private final int[] component;
  private int ordered;
  private List<Visit> best = List.of();

  FairLoops(Stepper stepper, List<Visit> pending, int visits) {
    this.stepper = stepper;
    unsorted.push(pending);
    order = new int[visits];
    lowest = new int[visits];
    component = new int[visits];
  }

  /** The loop that is reached soonest, from a state between ticks back to it; empty if none is. */
  List<Visit> first() {
    while (!unsorted.isEmpty()) {
      List<Visit> visits = unsorted.pop();
      visits.forEach(visit -> order[visit.number] = 0);
      visits.forEach(visit -> component[visit.number] = 0);
      for (Visit visit : visits) {
        if (order[visit.number] == 0) {
          findComponents(visit);
        }
      }
    }
    if (best.isEmpty()) {
      return best;
    }
    Visit entry = best.get(0);
    List<Visit> loop = new ArrayList<>(best);
    for (Debt debt : debts(entry)) {
      if (loop.stream().allMatch(visit -> owes(visit, debt))) {
        extend(loop, visit -> !owes(visit, debt));
      }
    }
    extend(loop, entry::equals);
    return loop;
  }

  /** Tarjan's algorithm, with a stack of its own since paths are long. */
  private void findComponents(Visit root) {
    Deque<Visit> open = new ArrayDeque<>();
    Deque<Visit> path = new ArrayDeque<>(List.of(root));
    Deque<Iterator<Visit>> edges = new ArrayDeque<>();
    while (!path.isEmpty()) {
      Visit visit = path.element();
      if (order[visit.number] == 0) {
        order[visit.number] = ++ordered;
        lowest[visit.number] = ordered;
        open.push(visit);
        edges.push(visit.successors.iterator());
      }
      if (edges.element().hasNext()) {
        Visit next = edges.element().next();
        if (order[next.number] == 0) {
          path.push(next);
        } else if (component[next.number] == 0) {
          lowest[visit.number] = Math.min(lowest[visit.number], order[next.number]);
        }
        continue;
      }
      path.pop();
      edges.pop();
      if (lowest[visit.number] == order[visit.number]) {
        close(visit, open);
      } else {
        int parent = path.element().number;
        lowest[parent] = Math.min(lowest[parent], lowest[visit.number]);
      }
    }
  }

  private void close(Visit head, Deque<Visit> open) {
    List<Visit> members = new ArrayList<>();
    Visit entry = null;
    while (component[head.number] == 0) {
      Visit member = open.pop();
      component[member.number] = order[head.number];
      members.add(member);
      entry =
          member.isBetweenTicks && (entry == null || member.number < entry.number) ? member : entry;
    }
    boolean loops = members.size() > 1 || head.successors.contains(head);
    if (loops && entry != null && cutEndlessRounds(entry, members)) {
      unsorted.push(members);
    } else if (loops
        && entry != null
        && (best.isEmpty() || entry.number < best.get(0).number)
        && debts(entry).stream()
            .noneMatch(debt -> members.stream().allMatch(it -> owes(it, debt)))) {
      best = List.of(entry);
    }
  }

  /**
   * A picker has only so many children. So where its round never begins again, no loop can hold a
   * pick, and those steps are taken out. False if there is no such step.
   */
  private boolean cutEndlessRounds(Visit entry, List<Visit> members) {
    boolean hasCut = false;
    for (int i = 0; i < entry.cells.length; i += 2) {
      int cell = (int) entry.cells[i];
      if (stepper.slice.use(cell) == Slice.Use.ROUND
          && members.stream().allMatch(visit -> PickerModel.isContinued(valueIn(visit, cell)))) {
        for (Visit visit : members) {
          long own = valueIn(visit, cell);
          stepper.budget.spend(visit.successors.size());
          hasCut |= visit.successors.removeIf(next -> valueIn(next, cell) != own);
        }
      }
    }
    return hasCut;
  }

  private List<Debt> debts(Visit visit) {
    List<Debt> debts = new ArrayList<>();
    for (int i = 0; i < visit.cells.length; i += 2) {
      int cell = (int) visit.cells[i];
      long value = visit.cells[i + 1];
      boolean isStatus = stepper.slice.use(cell) == Slice.Use.STATUS;
      if (isStatus ? mustEnd(stepper.slice.owner(cell)) : stepper.timers.isUntimed(cell, value)) {
        debts.add(new Debt(cell, value));
      }
    }
    return debts;
  }

  /** An action must end. So must a subtree that is known to, for as long as it is ticked. */
  private boolean mustEnd(Part part) {
    if (part.rule != null) {
      return false;
    }
    Facts facts = stepper.facts;
    return part.isOpen
        || part.standsFor().stream()
            .allMatch(
                node ->
                    facts.isUsersLeaf(node)
                        || (facts.ends(node) && !facts.mayStall(node, stepper.slice.top.node)));
  }

  private boolean owes(Visit visit, Debt debt) {
    return valueIn(visit, debt.cell()) == debt.value();
  }

  private long valueIn(Visit visit, int cell) {
    stepper.state.load(visit.cells);
    return stepper.state.get(cell);
  }

  /** Adds a shortest way, of one step at least and within the component, to a wanted state. */
  private void extend(List<Visit> loop, Predicate<Visit> wanted) {
    Visit start = loop.get(loop.size() - 1);
    Map<Visit, Visit> reachedFrom = new HashMap<>();
    Deque<Visit> waiting = new ArrayDeque<>(List.of(start));
    while (true) {
      Visit visit = waiting.removeFirst();
      stepper.budget.spend(1);
      for (Visit next : visit.successors) {
        if (component[next.number] != component[start.number]
            || reachedFrom.putIfAbsent(next, visit) != null) {
          continue;
        }
        if (wanted.test(next)) {
          Deque<Visit> way = new ArrayDeque<>(List.of(next));
          for (Visit back = visit;
              !back.equals(start);
              back = Objects.requireNonNull(reachedFrom.get(back))) {
            way.push(back);
          }
          loop.addAll(way);
          return;
        }
        waiting.addLast(next);
      }
    }
  }
}
