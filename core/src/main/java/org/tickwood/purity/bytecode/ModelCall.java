package org.tickwood.purity.bytecode;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.tickwood.model.Status;

/** Carries out the steps of a {@link Model} for one call. */
final class ModelCall {
  private static final Set<String> QUIET_LEVELS =
      Set.of("ALL", "TRACE", "DEBUG", "FINEST", "FINER", "FINE", "CONFIG", "OFF");
  private static final Set<String> LOUD_LEVELS =
      Set.of("INFO", "WARN", "WARNING", "ERROR", "SEVERE", "FATAL");

  /** Library code that takes one of these calls no more than {@link ObjectMethods} on it. */
  private static final Set<Class<?>> INERT =
      Set.of(Object.class, Comparable.class, Enum.class, Throwable.class, Status.class);

  private final Analysis analysis;
  private final Heap heap;
  private final Memory memory;
  private final Site site;
  private final Callee callee;
  private final Type[] parameters;

  /** The receiver, and then the arguments. */
  private final List<Value> operands = new ArrayList<>();

  private final BitSet called = new BitSet();
  private final BitSet written = new BitSet();

  private @Nullable Value returned;

  ModelCall(
      Analysis analysis,
      Site site,
      Callee callee,
      @Nullable Value receiver,
      List<Value> arguments) {
    this.analysis = analysis;
    this.heap = analysis.heap;
    this.memory = analysis.memory;
    this.site = site;
    this.callee = callee;
    this.parameters = Type.getArgumentTypes(callee.descriptor());
    operands.add(receiver == null ? Value.NONE : receiver);
    operands.addAll(arguments.subList(0, Math.min(arguments.size(), parameters.length)));
  }

  Value run(Model model) {
    for (List<String> step : model.steps()) {
      perform(step.get(0), step.subList(1, step.size()));
    }
    for (int i = 0; i < operands.size(); i++) {
      for (Ref ref : operands.get(i).refs) {
        checkOperand(i, model, ref);
      }
    }
    return returned == null ? term("new") : returned;
  }

  /** A method is taken to read its operands, and to call back into any that is the user's. */
  private void checkOperand(int number, Model model, Ref ref) {
    if (ref.lambda == null && analysis.library.describes(ref.type)) {
      if (!called.get(number)) {
        memory.noteRead(site, ref);
      }
    } else if (number == 0 && !written.get(0) && extendsCompleteClass(ref.type)) {
      memory.noteRead(site, ref);
    } else if (!called.get(number)
        && (written.get(number) || !isReadThrough(ref))
        && !INERT.contains(number == 0 ? model.owner() : operandType(number))
        && !(number == 0 && callee.isConstructor())) {
      analysis.evidence.unproven(
          site,
          "hands a "
              + Classes.shortName(ref.type)
              + " to "
              + callee
              + ", which may call its methods");
    }
  }

  /** An {@code ArrayList} reads its own fields, while an {@code AbstractList} asks its subclass. */
  private static boolean extendsCompleteClass(Class<?> type) {
    Class<?> parent = type;
    while (parent != null && !Classes.isJdk(parent)) {
      parent = parent.getSuperclass();
    }
    return parent != null && parent != Object.class && !Modifier.isAbstract(parent.getModifiers());
  }

  /** A method that only reads a collection does no more to it than to go through it. */
  private boolean isReadThrough(Ref ref) {
    if (!Iterable.class.isAssignableFrom(ref.type)) {
      return false;
    }
    analysis.objectMethods.elements(site, ref);
    return true;
  }

  private void perform(String verb, List<String> words) {
    Evidence evidence = analysis.evidence;
    switch (verb) {
      case "effect" -> evidence.effect(site, because(words));
      case "message" -> evidence.message(site, because(words));
      case "unproven" -> evidence.unproven(site, because(words));
      case "outside" -> readOutside(Filling.Basis.CHANGING_STATE);
      case "clock" -> readOutside(Filling.Basis.THE_CLOCK);
      case "write" -> write(words);
      case "memoise" -> memoise();
      case "lookup" -> requireInsertionOrder(union(words));
      case "apply" -> apply();
      case "defer" -> memory.addPart(term("new"), "out", callBack(site, words));
      case "advance" -> {
        for (Ref ref : union(words).refs) {
          memory.changeOnly(site, ref, "calls " + callee + " to change");
        }
      }
      case "own" -> requireOwn(union(words));
      case "print" -> analysis.objectMethods.print(site, union(words));
      case "compare" -> analysis.objectMethods.compare(site, union(words));
      case "log" -> checkLevel(union(words));
      case "equal" -> analysis.objectMethods.equal(site, term(words.get(0)), term(words.get(1)));
      case "throw" -> heap.add(analysis.thrown, expression(words));
      case "lock", "unlock", "ask", "await" -> analysis.pairs.note(verb, site);
      case "call" -> callBack(site, words);
      case "return" -> returned = expression(words).or(returned == null ? Value.NONE : returned);
      default -> {
        int dot = verb.lastIndexOf('.');
        Value stored = expression(words.subList(1, words.size()));
        store(verb.substring(0, dot), verb.substring(dot + 1), stored);
      }
    }
  }

  /** What a new view shows is not thereby stored in the collection behind it. */
  private void store(String holder, String part, Value value) {
    if (holder.equals("new") || holder.equals("inner")) {
      for (Ref made : term(holder).refs) {
        heap.add(made, part, value);
      }
    } else {
      memory.addPart(term(holder), part, value);
    }
  }

  private void readOutside(Filling.Basis basis) {
    analysis.evidence.outside(site, "calls " + callee);
    Filling.noteRead(site, basis);
  }

  private void write(List<String> terms) {
    for (String term : terms) {
      if (term.length() == 1) {
        written.set(Integer.parseInt(term));
      }
    }
    memory.change(site, union(terms), "calls " + callee + " to change");
  }

  /** {@code computeIfAbsent}, which fills a cache if its function works a value out. */
  private void memoise() {
    boolean computes = true;
    for (Ref function : term("2").refs) {
      computes &= function.lambda == null || Caches.computes(analysis.classes, function.lambda);
    }
    Filling filling = analysis.caches.begin(site, Fill.OF_MAP);
    memory.addPart(term("0"), Heap.ELEMENTS, callBack(site.within(filling), List.of("2", "1")));
    for (Ref map : term("0").refs) {
      if (computes && !map.isFresh()) {
        filling.noteWrite(site, "an entry of " + map.label, false);
      } else {
        memory.change(site, Value.of(map), "calls " + callee + " to change");
      }
    }
    filling.judge(analysis.evidence);
  }

  private void requireInsertionOrder(Value maps) {
    for (Ref map : maps.refs) {
      if (!map.isFresh() && !map.isInInsertionOrder) {
        analysis.evidence.unproven(
            site,
            "calls " + callee + ", which reorders " + map.label + " if that is in access order");
      }
    }
  }

  /** Calls a function that is no lambda of the user's, but that the library has built. */
  private void apply() {
    Value given = arguments(1, 1);
    memory.addPart(term("0"), "in", given);
    Value result = Value.NONE;
    for (Ref function : term("0").refs) {
      if (function.isFresh()) {
        requireOwn(Value.of(function));
        result = result.or(heap.read(function, "out"));
      } else {
        result =
            result.or(
                new ComposedCall(analysis, site, callee)
                    .run(function, operands.subList(1, operands.size())));
      }
    }
    returned = result;
  }

  private String because(List<String> words) {
    return "calls " + callee + ", which " + String.join(" ", words);
  }

  private void requireOwn(Value objects) {
    for (Ref ref : objects.refs) {
      if (!ref.isFresh() || !analysis.library.describes(ref.type)) {
        analysis.evidence.unproven(
            site,
            "calls " + callee + " with " + ref.label + ", whose code is not known until it runs");
      }
    }
  }

  private void checkLevel(Value levels) {
    for (Ref level : levels.refs) {
      int dot = level.label.lastIndexOf("Level.");
      String name = dot < 0 ? "" : level.label.substring(dot + "Level.".length());
      if (LOUD_LEVELS.contains(name)) {
        analysis.evidence.message(site, "calls " + callee + ", which logs above debug level");
      } else if (!QUIET_LEVELS.contains(name)) {
        analysis.evidence.unproven(site, "logs at a level that is not known until it runs");
      }
    }
  }

  private Value expression(List<String> words) {
    return switch (words.get(0)) {
      case "call" -> callBack(site, words.subList(1, words.size()));
      case "copy" -> copy(term(words.get(1)));
      default -> union(words);
    };
  }

  private Value copy(Value originals) {
    Value copies = Value.NONE;
    for (Ref original : originals.refs) {
      Ref copy =
          heap.fresh(site, "copy", original.type, original.exact && !original.type.isArray());
      heap.add(copy, Heap.ORIGINAL, Value.of(original));
      copies = copies.or(Value.of(copy));
    }
    return copies;
  }

  /** Does nothing where an overload has no function in that place. */
  private Value callBack(Site from, List<String> words) {
    String which = words.get(0);
    int number = which.equals("last") ? operands.size() - 1 : Integer.parseInt(which);
    Class<?> type = number < operands.size() ? operandType(number) : Object.class;
    Method method = Classes.functionalMethod(type);
    if (method == null) {
      return Value.NONE;
    }
    called.set(number);
    List<Value> arguments = new ArrayList<>(List.of(operands.get(number)));
    for (int i = 1; i <= method.getParameterCount(); i++) {
      String given = words.size() == 1 ? "" : words.get(Math.min(i, words.size() - 1));
      arguments.add(union(Library.words(given, ",")));
    }
    return analysis.call(
        from.deeper(), Opcodes.INVOKEINTERFACE, Callee.of(type, method), arguments);
  }

  private Class<?> operandType(int number) {
    if (number > 0) {
      return classOf(parameters[number - 1]);
    }
    for (Class<?> type : analysis.classes.lineage(callee.owner())) {
      if (Classes.isJdk(type) && Classes.isFunction(type)) {
        return type;
      }
    }
    return callee.owner();
  }

  private Class<?> classOf(Type type) {
    Class<?> loaded =
        type.getSort() < Type.ARRAY ? null : Classes.load(callee.owner(), type.getInternalName());
    return loaded == null ? Object.class : loaded;
  }

  private Value union(List<String> terms) {
    Value value = Value.NONE;
    for (String term : terms) {
      value = value.or(term(term));
    }
    return value;
  }

  private Value term(String term) {
    int dot = term.lastIndexOf('.');
    if (dot > 0) {
      return part(term(term.substring(0, dot)), term.substring(dot + 1));
    }
    return switch (term) {
      case "new" -> made(callee.name(), resultType());
      case "inner", "spare" -> made(term, Object.class);
      case "input" -> {
        Filling.noteRead(site, Filling.Basis.CHANGING_STATE);
        yield heap.input(resultType());
      }
      case "agent" -> analysis.agent(resultType(), "the agent");
      case "shared" -> heap.shared(resultType(), "what " + callee + " returns");
      case "member" -> heap.shared(Enum.class, "an enum constant");
      case "last" -> operands.get(operands.size() - 1);
      case "all" -> arguments(1, 1);
      case "odd" -> arguments(1, 2);
      case "even" -> arguments(2, 2);
      default -> {
        int number = Integer.parseInt(term);
        yield number < operands.size() ? operands.get(number) : Value.NONE;
      }
    };
  }

  private Value part(Value holders, String name) {
    Value value = memory.getPart(site, holders, name);
    for (Ref holder : holders.refs) {
      if (name.equals(Heap.ELEMENTS)
          && Iterable.class.isAssignableFrom(holder.type)
          && (holder.lambda != null || !analysis.library.describes(holder.type))
          && !(callee.isConstructor() && operands.get(0).refs.contains(holder))) {
        value = value.or(analysis.objectMethods.elements(site, holder));
      }
    }
    return value;
  }

  private Value arguments(int first, int stride) {
    Value value = Value.NONE;
    for (int i = first; i < operands.size(); i += stride) {
      value = value.or(operands.get(i));
    }
    return value;
  }

  private Class<?> resultType() {
    return classOf(Type.getReturnType(callee.descriptor()));
  }

  private Value made(String purpose, Class<?> type) {
    return Value.of(heap.fresh(site, purpose, type, false));
  }
}
