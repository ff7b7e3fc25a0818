package org.tickwood.purity.bytecode;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.tickwood.node.Condition;
import org.tickwood.node.Rule;
import org.tickwood.node.View;
import org.tickwood.purity.Effect;
import org.tickwood.purity.Verdict;

/**
 * Decides whether a condition only reads, without running any of its code.
 *
 * <p>A verdict is kept, and given again for the same code over objects of the same classes. The
 * methods may be called from any thread.
 */
public final class Verifier {
  private static final String AGENT = "org.tickwood.Agent";
  private static final String SERVICE = "org.tickwood.Service";
  private static final String ITSELF = "the condition itself";
  private static final Callee TEST =
      new Callee(Condition.class, "test", "(Lorg/tickwood/node/View;)Z");
  private static final int MOST_VERDICTS_PER_CODE = 64;

  /** Apart, so that a program without rules of its own loads no streams. */
  private static final class Moves {
    static final List<Method> ALL =
        Stream.of(Rule.class.getMethods()).sorted(Comparator.comparing(Method::getName)).toList();
  }

  private final Classes classes = new Classes();
  private final Library library = new Library(classes);
  private final Library ruleLibrary = new Library(classes, true);
  private final EffectMarks marks = new EffectMarks(classes);
  private final Lambdas lambdas = new Lambdas(classes);
  private final Map<Object, List<Examination>> known = new HashMap<>();

  public Verifier() {}

  /** Verifies a lambda, a method reference or an instance of a class. */
  public Verdict verify(Condition condition) {
    return examine(condition, Arrival.NONE).verdict();
  }

  /** The same, given an agent or an input. */
  public synchronized Examination examine(Condition condition, Arrival arrival) {
    @Nullable Object[] roots = {condition, arrival.object()};
    Object code = key(condition.getClass(), arrival);
    Examination kept = recall(code, roots);
    if (kept != null) {
      return kept;
    }
    Analysis analysis = newAnalysis(roots, arrival);
    List<Value> arguments =
        List.of(
            analysis.live.root(roots, 0, Condition.class, ITSELF), analysis.heap.input(View.class));
    Verdict verdict = analysis.run(Opcodes.INVOKEINTERFACE, TEST, arguments);
    return identifiesMore(analysis) ? examine(condition, arrival) : keep(code, analysis, verdict);
  }

  /**
   * Verifies a method whose parameters are its inputs, except for a {@link View}, the agent and
   * services, which are outside state.
   *
   * @param receiver the object that it is called on; null for a static method
   */
  public Verdict verify(Method method, @Nullable Object receiver) {
    return examine(method, null, receiver, Map.of(), Arrival.NONE).verdict();
  }

  /**
   * The same, given the object for each type of service, and an agent or an input.
   *
   * @param defaults Kotlin's static method that computes default arguments and then calls the
   *     method, if a tick may call that
   */
  public synchronized Examination examine(
      Method method,
      @Nullable Method defaults,
      @Nullable Object receiver,
      Map<Class<?>, Object> services,
      Arrival arrival) {
    Parameter[] parameters = method.getParameters();
    @Nullable Object[] roots = new Object[parameters.length + 2];
    roots[parameters.length + 1] = arrival.object();
    roots[0] = receiver;
    for (int i = 0; i < parameters.length; i++) {
      roots[i + 1] = has(parameters[i], SERVICE) ? services.get(parameters[i].getType()) : null;
    }
    Object code = key(defaults == null ? method : List.of(method, defaults), arrival);
    Examination kept = recall(code, roots);
    if (kept != null) {
      return kept;
    }
    Analysis analysis = newAnalysis(roots, arrival);
    Class<?> owner = method.getDeclaringClass();
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    List<Value> arguments = new ArrayList<>();
    if (!isStatic) {
      arguments.add(analysis.live.root(roots, 0, owner, ITSELF));
    }
    for (int i = 0; i < parameters.length; i++) {
      arguments.add(argument(analysis, parameters[i], roots, i + 1));
    }
    Method called = defaults == null ? method : defaults;
    while (defaults != null && arguments.size() < defaults.getParameterCount()) {
      arguments.add(analysis.heap.input(defaults.getParameterTypes()[arguments.size()]));
    }
    int opcode = isStatic || defaults != null ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
    Verdict verdict =
        analysis.run(opcode, Callee.of(called.getDeclaringClass(), called), arguments);
    return identifiesMore(analysis)
        ? examine(method, defaults, receiver, services, arrival)
        : keep(code, analysis, verdict);
  }

  private static Object key(Object code, Arrival arrival) {
    return arrival.role() == Arrival.Role.NONE ? code : List.of(code, arrival.role());
  }

  /** What has arrived is the last of the roots. */
  private Analysis newAnalysis(@Nullable Object[] roots, Arrival arrival) {
    Analysis analysis = new Analysis(classes, library, marks, lambdas, new Evidence());
    if (arrival.role() != Arrival.Role.NONE) {
      Value arrived = analysis.live.arrival(roots, roots.length - 1, arrival.role());
      if (arrival.role() == Arrival.Role.INPUT) {
        analysis.arrivedInput = arrived;
      } else {
        analysis.arrivedAgent = arrived;
      }
    }
    return analysis;
  }

  /**
   * Tries to tell apart the lambdas that left a verdict open. Kept verdicts may then be outdated.
   */
  private boolean identifiesMore(Analysis analysis) {
    boolean learnt = analysis.evidence.hasGuessed() && Registration.identify(analysis, lambdas);
    if (learnt) {
      known.clear();
    }
    return learnt;
  }

  /**
   * Verifies the moves of a control or decorator, and gives the worst verdict. A rule is pure if it
   * touches nothing but the ports, cells, timers and children that it was set up with.
   */
  public synchronized Verdict verify(Rule rule) {
    Verdict worst = null;
    for (Method move : Moves.ALL) {
      Object[] roots = {rule};
      List<Object> code = List.of(rule.getClass(), move);
      Examination kept = recall(code, roots);
      if (kept == null) {
        Analysis analysis = new Analysis(classes, ruleLibrary, marks, lambdas, new Evidence());
        List<Value> arguments =
            new ArrayList<>(List.of(analysis.live.root(roots, 0, Rule.class, "the rule itself")));
        Stream.of(move.getParameterTypes()).map(analysis.heap::input).forEach(arguments::add);
        Callee callee = Callee.of(Rule.class, move);
        kept = keep(code, analysis, analysis.run(Opcodes.INVOKEINTERFACE, callee, arguments));
      }
      Verdict verdict = kept.verdict();
      worst = worst == null || verdict.level().compareTo(worst.level()) > 0 ? verdict : worst;
    }
    return Objects.requireNonNull(worst);
  }

  /** Does for a type that you cannot edit what {@link Effect} does. */
  public synchronized void markEffect(Class<?> type) {
    marks.add(type);
    known.clear();
  }

  /**
   * Does for the methods of this name what {@link Effect} does.
   *
   * @throws IllegalArgumentException if the type has no such method
   */
  public synchronized void markEffect(Class<?> type, String methodName) {
    marks.add(type, methodName);
    known.clear();
  }

  private static Value argument(
      Analysis analysis, Parameter parameter, @Nullable Object[] roots, int index) {
    Class<?> type = parameter.getType();
    if (type != View.class && !has(parameter, AGENT) && !has(parameter, SERVICE)) {
      return analysis.heap.input(type);
    }
    String label = "the " + Classes.shortName(type) + " that it is given";
    analysis.evidence.outside(Site.ENTRY, "reads " + label);
    return has(parameter, AGENT)
        ? analysis.agent(type, "the agent")
        : analysis.live.root(roots, index, type, label);
  }

  private static boolean has(Parameter parameter, String annotationName) {
    for (Annotation annotation : parameter.getAnnotations()) {
      if (annotation.annotationType().getName().equals(annotationName)) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Examination recall(Object code, @Nullable Object[] roots) {
    for (Examination candidate : known.getOrDefault(code, List.of())) {
      if (candidate.probes.match(roots)) {
        return candidate;
      }
    }
    return null;
  }

  private Examination keep(Object code, Analysis analysis, Verdict verdict) {
    List<Examination> verdicts = known.getOrDefault(code, new ArrayList<>());
    known.put(code, verdicts);
    if (verdicts.size() == MOST_VERDICTS_PER_CODE) {
      verdicts.remove(0);
    }
    Examination examination = new Examination(analysis, verdict);
    verdicts.add(examination);
    return examination;
  }
}
