package org.tickwood.registry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.Condition;
import org.tickwood.plan.PlanNode;
import org.tickwood.purity.Verdict.Level;
import org.tickwood.purity.bytecode.Arrival;
import org.tickwood.purity.bytecode.Examination;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;

/**
 * Verifies the conditions of one program again when an agent, or an input, of a new class arrives.
 * It is filled while the program is loaded, and any thread may use it after that.
 */
public final class ArrivalChecks {
  private record Use(PlanNode node, Condition condition, Examination atLoad) {}

  private final ConditionCode code;
  private final Map<Class<?>, Object> services;
  private final Mode mode;
  private final Consumer<String> log;
  private final List<Use> awaitingAgent = new ArrayList<>();
  private final Map<Integer, InputCheck> inputChecks = new HashMap<>();
  private final Set<String> logged = ConcurrentHashMap.newKeySet();

  /** For each class of agent, the uses that the class alone does not settle. */
  private final Map<Class<?>, List<PartsCheck>> unsettled = new ConcurrentHashMap<>();

  public ArrivalChecks(
      ConditionCode code, Map<Class<?>, Object> services, Mode mode, Consumer<String> log) {
    this.code = code;
    this.services = services;
    this.mode = mode;
    this.log = log;
  }

  /** What must see each object that a node's ports read; null if their classes do not matter. */
  public @Nullable Consumer<Object> inputCheck(PlanNode node) {
    return code.awaitsInputs(node)
        ? inputChecks.computeIfAbsent(node.uid(), first -> new InputCheck())
        : null;
  }

  /** Adds one use of a registered condition. */
  public void add(PlanNode node, Condition condition) {
    if (node.model().effects() != null) {
      return;
    }
    Use use = new Use(node, condition, code.examine(node, condition, services, Arrival.NONE));
    if (use.atLoad().awaitsAgent()) {
      awaitingAgent.add(use);
    }
    InputCheck check = inputChecks.get(node.uid());
    if (check != null) {
      check.use = use;
    }
  }

  /**
   * Lets an agent in.
   *
   * @throws IllegalArgumentException if a condition has a side effect on this agent
   */
  public void admit(@Nullable Object agent) {
    if (agent == null || awaitingAgent.isEmpty()) {
      return;
    }
    List<PartsCheck> open = unsettled.get(agent.getClass());
    if (open == null) {
      open = admitClassOf(agent);
      unsettled.put(agent.getClass(), open);
    }
    for (PartsCheck check : open) {
      check.admit(agent);
    }
  }

  private List<PartsCheck> admitClassOf(Object agent) {
    Arrival arrival = new Arrival(Arrival.Role.AGENT_CLASS, agent);
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    // The class of a lambda does not tell what it has captured.
    boolean isLambda = agent.getClass().isHidden();
    List<PartsCheck> open = new ArrayList<>();
    for (Use use : awaitingAgent) {
      Examination found = examine(use, arrival);
      if (found.verdict().level() == Level.EFFECT) {
        judge(use, arrival, found);
      } else if ((found.awaitsAgent() || isLambda)
          && seen.add(code.codeOf(use.node(), use.condition()))) {
        open.add(new PartsCheck(use));
      }
    }
    return open;
  }

  private Examination examine(Use use, Arrival arrival) {
    return code.examine(use.node(), use.condition(), services, arrival);
  }

  private void judge(Use use, Arrival arrival, Examination found) {
    if (found.verdict().level().compareTo(use.atLoad().verdict().level()) <= 0) {
      return;
    }
    Finding finding = ConditionCode.judge(use.node(), found.verdict());
    Object object = arrival.object();
    if (finding == null || object == null) {
      return;
    }
    String role = arrival.role() == Arrival.Role.INPUT ? "input" : "agent";
    String message =
        "%s: with an %s of the class %s, %s"
            .formatted(use.node().span(), role, object.getClass().getName(), finding.message());
    if (finding.grade().stopsLoading(mode)) {
      throw new IllegalArgumentException(message);
    }
    if (logged.add(message)) {
      log.accept(message);
    }
  }

  /** Most agents are built like an earlier one, which takes no lock to find out. */
  private final class PartsCheck {
    private static final int MOST_KEPT = 64;

    private final Use use;
    private final CopyOnWriteArrayList<Examination> admitted = new CopyOnWriteArrayList<>();

    PartsCheck(Use use) {
      this.use = use;
    }

    void admit(Object agent) {
      for (Examination earlier : admitted) {
        if (earlier.holdsFor(agent)) {
          return;
        }
      }
      Arrival arrival = new Arrival(Arrival.Role.AGENT, agent);
      Examination found = examine(use, arrival);
      judge(use, arrival, found);
      if (admitted.size() < MOST_KEPT) {
        admitted.addIfAbsent(found);
      }
    }
  }

  /** A port's class seldom changes, so nearly every read is one comparison. */
  private final class InputCheck implements Consumer<Object> {
    private final Set<Class<?>> admitted = ConcurrentHashMap.newKeySet();
    private @Nullable Class<?> first;
    @Nullable Use use;

    @Override
    public void accept(Object input) {
      if (input.getClass() != first && !admitted.contains(input.getClass())) {
        admitClassOf(input);
      }
    }

    private void admitClassOf(Object input) {
      if (use != null) {
        Arrival arrival = new Arrival(Arrival.Role.INPUT, input);
        judge(use, arrival, examine(use, arrival));
      }
      admitted.add(input.getClass());
      first = first == null ? input.getClass() : first;
    }
  }
}
