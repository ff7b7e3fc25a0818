package org.tickwood.purity;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.tickwood.node.Condition;
import org.tickwood.node.View;

/**
 * Decides whether a condition only reads, without running any of its code.
 *
 * <p>A verdict is kept, and given again for the same code over objects of the same classes. The
 * methods may be called from any thread.
 */
public final class Verifier {
  private static final Set<String> OUTSIDE_PARAMETERS =
      Set.of("org.tickwood.Agent", "org.tickwood.Service");
  private static final Callee TEST =
      new Callee(Condition.class, "test", "(Lorg/tickwood/node/View;)Z");
  private static final int MOST_VERDICTS_PER_CODE = 64;

  private record Known(Probes probes, Verdict verdict) {}

  private final Classes classes = new Classes();
  private final Library library = new Library(classes);
  private final EffectMarks marks = new EffectMarks(classes);
  private final Lambdas lambdas = new Lambdas(classes);
  private final Map<Object, List<Known>> known = new HashMap<>();

  public Verifier() {}

  /** Verifies a lambda, a method reference or an instance of a class. */
  public synchronized Verdict verify(Condition condition) {
    Verdict verdict = recall(condition.getClass(), condition);
    if (verdict != null) {
      return verdict;
    }
    Analysis analysis = new Analysis(classes, library, marks, lambdas);
    List<Value> arguments = List.of(analysis.live.root(condition), analysis.heap.input(View.class));
    return keep(
        condition.getClass(), analysis, analysis.run(Opcodes.INVOKEINTERFACE, TEST, arguments));
  }

  /**
   * Verifies a method whose parameters are its inputs, except for a {@link View}, the agent and
   * services, which are outside state.
   *
   * @param receiver the object that it is called on; null for a static method
   */
  public synchronized Verdict verify(Method method, @Nullable Object receiver) {
    Verdict verdict = recall(method, receiver);
    if (verdict != null) {
      return verdict;
    }
    Analysis analysis = new Analysis(classes, library, marks, lambdas);
    Class<?> owner = method.getDeclaringClass();
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    List<Value> arguments = new ArrayList<>();
    if (!isStatic) {
      arguments.add(
          receiver == null
              ? analysis.heap.shared(owner, LiveObjects.ITSELF)
              : analysis.live.root(receiver));
    }
    for (Parameter parameter : method.getParameters()) {
      arguments.add(argument(analysis, parameter));
    }
    Callee callee = new Callee(owner, method.getName(), Type.getMethodDescriptor(method));
    int opcode = isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
    return keep(method, analysis, analysis.run(opcode, callee, arguments));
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

  private static Value argument(Analysis analysis, Parameter parameter) {
    Class<?> type = parameter.getType();
    boolean outside = type == View.class;
    for (Annotation annotation : parameter.getAnnotations()) {
      outside |= OUTSIDE_PARAMETERS.contains(annotation.annotationType().getName());
    }
    if (!outside) {
      return analysis.heap.input(type);
    }
    String label = "the " + Classes.shortName(type) + " that it is given";
    analysis.evidence.outside(Site.ENTRY, "reads " + label);
    return analysis.heap.shared(type, label);
  }

  private @Nullable Verdict recall(Object code, @Nullable Object root) {
    for (Known candidate : known.getOrDefault(code, List.of())) {
      if (candidate.probes().match(root)) {
        return candidate.verdict();
      }
    }
    return null;
  }

  private Verdict keep(Object code, Analysis analysis, Verdict verdict) {
    List<Known> verdicts = known.getOrDefault(code, new ArrayList<>());
    known.put(code, verdicts);
    if (verdicts.size() == MOST_VERDICTS_PER_CODE) {
      verdicts.remove(0);
    }
    verdicts.add(new Known(analysis.live.probes(), verdict));
    return verdict;
  }
}
