package org.tickwood.testkit;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.ConditionUse;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.VirtualClock;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.tree.Document;

/** One run of a tree, in which each evaluation of a condition is checked for what it changes. */
final class Trial implements AutoCloseable {
  private static final Duration PERIOD = Duration.ofMillis(100);

  private final Map<PlanNode, ConditionUse> uses = new LinkedHashMap<>();
  private final VirtualClock clock = new VirtualClock();
  private final Random random = new Random(0);
  private final Map<String, Supplier<?>> watched;
  private final Set<Class<?>> ignored;
  private final Instance instance;
  private @Nullable AssertionError failure;

  Trial(
      Loader loader,
      Document tree,
      Predicate<PlanNode> tested,
      @Nullable Object agent,
      Map<String, Supplier<?>> outside,
      Set<Class<?>> ignored) {
    this.ignored = ignored;
    watched = new LinkedHashMap<>(outside);
    watched.put("agent", () -> agent);
    loader.onCondition(use -> uses.put(use.node(), use));
    instance = loader.load(tree).newInstance(agent, clock);
    uses.keySet().removeIf(tested.negate());
    if (uses.isEmpty()) {
      throw new IllegalArgumentException("the tree has no Java condition to test");
    }
    instance.observe(new Bracket());
  }

  /** Looks before and after each evaluation that the tree makes. */
  private final class Bracket implements Observer {
    private @Nullable State before;

    @Override
    public void entered(PlanNode node) {
      before = failure == null && uses.containsKey(node) ? state(List.of(node)) : null;
    }

    @Override
    public void returned(PlanNode node, Status status) {
      // The engine would only log what an observer throws.
      if (before != null) {
        failure = changed(before, List.of(node), "Asking " + node);
      }
      before = null;
    }
  }

  /** Ticks once. The first call of a condition, which may differ from all others, is in a tick. */
  Status tick() {
    clock.advance(PERIOD);
    // State that cannot be read must fail here, and not inside the observer.
    state(uses.keySet());
    Status status = instance.tick();
    if (failure != null) {
      throw failure;
    }
    return status;
  }

  /** Asks the only condition again and again, while the clock stands still. */
  void repeat(Status first, int calls) {
    PlanNode node = uses.keySet().iterator().next();
    for (int call = 2; call <= calls; call++) {
      State before = state(List.of(node));
      String answer = ask(node);
      requireUnchanged(before, List.of(node), "Call " + call + " of " + node);
      if (!answer.equals(first.toString())) {
        throw new AssertionError(
            node + " gave " + first + " at first, and " + answer + " in call " + call);
      }
    }
  }

  /** Asks the conditions as written, backwards, and then some of them in random orders. */
  void reorder(int orders) {
    Map<PlanNode, String> answers = new HashMap<>();
    for (PlanNode node : uses.keySet()) {
      State before = state(List.of(node));
      answers.put(node, ask(node));
      requireUnchanged(before, List.of(node), "Asking " + node);
    }
    State before = state(uses.keySet());
    List<PlanNode> order = new ArrayList<>(uses.keySet());
    Collections.reverse(order);
    List<PlanNode> asked = order;
    for (int round = 0; round < orders; round++) {
      for (int i = 0; i < asked.size(); i++) {
        PlanNode node = asked.get(i);
        String answer = ask(node);
        if (!answer.equals(answers.get(node))) {
          throw new AssertionError(
              node
                  + " gave "
                  + answers.get(node)
                  + " in the written order, and "
                  + answer
                  + " in the order "
                  + asked.subList(0, i + 1));
        }
      }
      requireUnchanged(before, uses.keySet(), "Asking " + asked);
      Collections.shuffle(order, random);
      asked = order.subList(0, 1 + random.nextInt(order.size()));
    }
  }

  /** A condition whose turn has not come may lack its inputs, so throwing is an answer too. */
  private String ask(PlanNode node) {
    try {
      return Status.of(Objects.requireNonNull(uses.get(node)).ask(instance)).toString();
    } catch (RuntimeException thrown) {
      return thrown.getClass().getSimpleName();
    }
  }

  private void requireUnchanged(State before, Collection<PlanNode> nodes, String what) {
    AssertionError change = changed(before, nodes, what);
    if (change != null) {
      throw change;
    }
  }

  private @Nullable AssertionError changed(State before, Collection<PlanNode> nodes, String what) {
    List<String> changes = before.changesTo(state(nodes));
    return changes.isEmpty()
        ? null
        : new AssertionError(what + " changed\n  " + String.join("\n  ", changes));
  }

  private State state(Collection<PlanNode> nodes) {
    Map<String, @Nullable Object> roots = new LinkedHashMap<>();
    watched.forEach((name, reader) -> roots.put(name, reader.get()));
    for (Scope scope : instance.program().plan().scopes()) {
      PlanNode owner = scope.owner();
      roots.put(
          owner == null ? "blackboard" : "blackboard of " + owner.path() + "#" + owner.uid(),
          instance.entries(scope));
    }
    for (PlanNode node : nodes) {
      List<Object> holders = Objects.requireNonNull(uses.get(node)).state();
      for (int i = 0; i < holders.size(); i++) {
        Object holder = holders.get(i);
        Class<?> code = holder instanceof Class<?> type ? type : holder.getClass();
        Class<?> host = hostOf(code);
        if (!(holder instanceof Class)) {
          roots.put(i == 0 ? node.path() : "service " + host.getSimpleName(), holder);
        }
        for (Class<?> each = host; each != null; each = each.getEnclosingClass()) {
          roots.putIfAbsent(each.getName(), each);
        }
      }
    }
    return new State(roots, ignored);
  }

  /** A lambda's own class is hidden, and is named after the class in which it is written. */
  private static Class<?> hostOf(Class<?> code) {
    if (!code.isHidden()) {
      return code;
    }
    return Stream.of(code.getNestMembers())
        .filter(member -> code.getName().startsWith(member.getName() + "$$Lambda"))
        .findAny()
        .orElse(code.getNestHost());
  }

  @Override
  public void close() {
    instance.close();
  }
}
