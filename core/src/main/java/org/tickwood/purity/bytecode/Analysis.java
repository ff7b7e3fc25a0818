package org.tickwood.purity.bytecode;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.tickwood.purity.Verdict;
import org.tickwood.purity.bytecode.Ref.Origin;

/**
 * One verification. It decides which code each call may reach, and walks that code once for each
 * place and set of arguments that it is called with.
 */
sealed class Analysis permits Registration {
  private static final int MOST_DEPTH = 60;

  private static final class Invocation {
    final Slot result = new Slot();
    final Evidence.Scope found = new Evidence.Scope();
    int walkedInPass;
  }

  final Classes classes;
  final Library library;
  final Heap heap = new Heap();
  final Evidence evidence;
  final LiveObjects live;
  final Memory memory;
  final ObjectMethods objectMethods = new ObjectMethods(this);
  final Pairs pairs = new Pairs();

  final Caches caches = new Caches();

  /** The real agent, or its class, once one has arrived. */
  @Nullable Value arrivedAgent;

  /** The class of an input that has arrived, if one has. */
  Value arrivedInput = Value.NONE;

  boolean usesAgent;
  boolean awaitsAgent;
  boolean awaitsInputs;

  /** Everything that is thrown, which any handler may catch. */
  final Slot thrown = new Slot();

  private final EffectMarks marks;
  private @Nullable OpenCalls openCalls;
  private final Map<List<?>, Invocation> invocations = new HashMap<>();

  Analysis(
      Classes classes, Library library, EffectMarks marks, Lambdas lambdas, Evidence evidence) {
    this.evidence = evidence;
    this.classes = classes;
    this.library = library;
    this.marks = marks;
    this.live = new LiveObjects(heap, lambdas);
    this.memory = new Memory(classes, library, heap, live, evidence);
  }

  Verdict run(int opcode, Callee entry, List<Value> arguments) {
    try {
      while (heap.nextPass() && !evidence.isSettled()) {
        call(Site.ENTRY, opcode, entry, arguments);
      }
    } catch (LinkageError broken) {
      noteBroken(Site.ENTRY, broken);
    }
    pairs.judge(evidence);
    return evidence.verdict();
  }

  Value agent(Class<?> type, String label) {
    usesAgent = true;
    return arrivedAgent == null ? heap.existing(Origin.AGENT, type, false, label) : arrivedAgent;
  }

  OpenCalls openCalls() {
    openCalls = openCalls == null ? new OpenCalls(this) : openCalls;
    return openCalls;
  }

  /** What an object of a type can be. Null if that is not known, or of no interest. */
  Subtypes.@Nullable Family subtypes(Site site, Class<?> type) {
    List<Code> methods = site.methods();
    // A function type of Kotlin's is as general as one of the JDK's.
    return methods.isEmpty()
            || !evidence.judges()
            || type.getName().startsWith("kotlin.jvm.functions.")
        ? null
        : classes.subtypes().of(type, methods.get(0).owner());
  }

  /** The class that code of {@code user} means. A missing one leaves the verdict unproven. */
  @Nullable Class<?> load(Site site, Class<?> user, String internalName) {
    Class<?> type = Classes.load(user, internalName);
    if (type == null) {
      evidence.unproven(
          site, "uses " + internalName.replace('/', '.') + ", which is not on the class path");
    }
    return type;
  }

  /** Makes a call. Unless it is static, the first argument is the receiver. */
  Value call(Site site, int opcode, Callee callee, List<Value> arguments) {
    if (!evidence.step(site) || isMarked(site, callee)) {
      return Value.NONE;
    }
    if (site.depth() > MOST_DEPTH) {
      return doubt(site, callee, "which is more calls deep than the verifier follows");
    }
    if (opcode == Opcodes.INVOKESTATIC) {
      return enter(site, callee, null, arguments);
    }
    Value receivers = heap.narrow(arguments.get(0), callee.owner());
    List<Value> rest = arguments.subList(1, arguments.size());
    if (callee.name().equals("getClass") && arguments.size() == 1) {
      return heap.shared(Class.class, "a constant");
    }
    if (opcode == Opcodes.INVOKESPECIAL || isBoundEarly(callee)) {
      return enter(site, callee, receivers, rest);
    }
    if (receivers.refs.isEmpty() && library.describes(callee.owner())) {
      // Boxes and strings that the library makes are not tracked.
      return enter(site, callee, receivers, rest);
    }
    Value result = Value.NONE;
    List<Ref> alternatives = new ArrayList<>(0);
    for (Ref receiver : receivers.refs) {
      if (receiver.isOneOfSeveral && evidence.judges()) {
        alternatives.add(receiver);
      } else {
        result = result.or(dispatch(site, callee, receiver, rest));
      }
    }
    return alternatives.isEmpty()
        ? result
        : result.or(openCalls().callOneOf(site, callee, alternatives, rest));
  }

  boolean isMarked(Site site, Callee callee) {
    boolean marked = marks.covers(callee);
    if (marked) {
      evidence.effect(site, "calls " + callee + ", which is marked as an effect");
    }
    return marked;
  }

  private boolean isBoundEarly(Callee callee) {
    Code code = library.describes(callee.owner()) ? null : classes.resolve(callee);
    return code != null && code.is(Opcodes.ACC_PRIVATE);
  }

  Value dispatch(Site site, Callee named, Ref receiver, List<Value> arguments) {
    Callee callee = named.owner().isAssignableFrom(receiver.type) ? named.on(receiver.type) : named;
    if (callee.owner() != named.owner() && isMarked(site, callee)) {
      return Value.NONE;
    }
    Lambda lambda = receiver.lambda;
    if (lambda != null && lambda.method().equals(callee.name()) && isLeftToLambda(callee)) {
      return apply(site, receiver, lambda, arguments);
    }
    if (receiver.parts != null
        && (Classes.accessOf(callee) & Opcodes.ACC_ABSTRACT) != 0
        && !library.describes(receiver.type)) {
      return new ComposedCall(this, site, callee).run(receiver, arguments);
    }
    if (receiver.exact || library.describes(callee.owner())) {
      return enter(site, callee, Value.of(receiver), arguments);
    }
    if (receiver.isFresh() && library.describes(receiver.type)) {
      // The library made it, so it is of no class of the user's.
      return Value.NONE;
    }
    return callee.owner().isSealed() && !receiver.isFresh()
        ? dispatchSealed(site, callee, receiver, arguments)
        : openCalls().call(site, callee, receiver, arguments);
  }

  /** False for a default method of the same name, and for a port, whose contract counts. */
  private boolean isLeftToLambda(Callee callee) {
    Code code = classes.resolve(callee);
    return code == null || (code.is(Opcodes.ACC_ABSTRACT) && !library.describes(code.owner()));
  }

  private Value dispatchSealed(Site site, Callee callee, Ref receiver, List<Value> arguments) {
    Class<?> type = callee.owner();
    Value cases =
        Modifier.isAbstract(type.getModifiers())
            ? Value.NONE
            : heap.existing(receiver.origin, type, true, receiver.label);
    for (Class<?> permitted : type.getPermittedSubclasses()) {
      cases = cases.or(heap.existing(receiver.origin, permitted, false, receiver.label));
    }
    Value result = Value.NONE;
    for (Ref each : cases.refs) {
      result = result.or(dispatch(site, callee, each, arguments));
    }
    return result;
  }

  /** Calls a lambda's body with what it captured and these arguments. */
  Value apply(Site caller, Ref object, Lambda lambda, List<Value> arguments) {
    Site site = lambda.guessed() ? caller.asGuess() : caller;
    Handle body = lambda.body();
    Class<?> owner = load(site, lambda.host(), body.getOwner());
    if (owner == null) {
      return Value.NONE;
    }
    Callee callee = new Callee(owner, body.getName(), body.getDesc());
    List<Value> all = new ArrayList<>();
    Value made = Value.NONE;
    if (callee.isConstructor()) {
      made = Value.of(heap.fresh(site, body, owner, true));
      all.add(made);
    }
    for (int i = 0; i < lambda.captures(); i++) {
      all.add(heap.read(object, i));
    }
    all.addAll(arguments);
    int opcode =
        switch (body.getTag()) {
          case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
          case Opcodes.H_INVOKESPECIAL, Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
          default -> Opcodes.INVOKEVIRTUAL;
        };
    // A method reference adds no frame, so lambdas that hold each other would nest unnoticed.
    return made.or(call(site.deeper(), opcode, callee, all));
  }

  /** Runs the method that the callee's owner declares or inherits, with no further dispatch. */
  Value enter(Site site, Callee callee, @Nullable Value receiver, List<Value> arguments) {
    Class<?> owner = callee.owner();
    if (Classes.isJdk(owner) && callee.isLambdaBody()) {
      return walk(site, callee, classes.declared(callee), receiver, arguments);
    }
    boolean described = library.describes(owner);
    Code code = described ? null : classes.resolve(callee);
    if (!described && classes.unreadablePart(owner) != null) {
      return doubt(site, callee, "whose class file cannot be read");
    }
    // An interface's abstract method may be implemented by a superclass from the JDK.
    Model model = code == null || code.is(Opcodes.ACC_ABSTRACT) ? library.model(callee) : null;
    if (model == null) {
      return walk(site, callee, described ? classes.resolve(callee) : code, receiver, arguments);
    }
    // Messages name List.add or Logger.info, not the class that happens to implement them.
    boolean familiar = Classes.isJdk(owner) && Modifier.isPublic(owner.getModifiers());
    Callee shown = familiar || !described ? callee : callee.on(model.owner());
    return new ModelCall(this, site, shown, receiver, arguments).run(model);
  }

  private Value walk(
      Site site, Callee callee, @Nullable Code code, @Nullable Value receiver, List<Value> given) {
    if (code == null) {
      return doubt(site, callee, "which is not in the verifier's table of library methods");
    }
    if (code.is(Opcodes.ACC_NATIVE | Opcodes.ACC_ABSTRACT)) {
      return giveUp(site, callee, given, "which has no bytecode to read");
    }
    List<Value> arguments = new ArrayList<>();
    if (receiver != null) {
      arguments.add(receiver);
    }
    Type[] types = Type.getArgumentTypes(callee.descriptor());
    for (int i = 0; i < types.length; i++) {
      arguments.add(i < given.size() ? given.get(i).as(types[i]) : Value.NONE.as(types[i]));
    }
    List<?> key =
        Arrays.asList(code.method(), site.instruction(), site.guessed(), site.filling(), arguments);
    Invocation invocation = invocations.getOrDefault(key, new Invocation());
    invocations.put(key, invocation);
    if (invocation.walkedInPass != heap.pass()) {
      invocation.walkedInPass = heap.pass();
      Evidence.Scope outer = evidence.switchTo(invocation.found);
      try {
        heap.add(invocation.result, new Walk(this, site, code).run(arguments));
      } catch (LinkageError broken) {
        noteBroken(site, broken);
      }
      evidence.switchTo(outer);
    }
    evidence.adopt(invocation.found);
    return heap.read(invocation.result);
  }

  private void noteBroken(Site site, LinkageError broken) {
    evidence.unproven(site, "uses a class that cannot be loaded (" + broken + ")");
  }

  /** For a call whose code cannot be read. */
  Value giveUp(Site site, Callee callee, List<Value> arguments, String why) {
    refuseCommand(site, callee, arguments);
    return doubt(site, callee, why);
  }

  void refuseCommand(Site site, Callee callee, List<Value> arguments) {
    if (openCalls().isCommand(site, callee, arguments)) {
      evidence.effect(
          site, "calls " + callee + " and uses no result, so the call is made for its effect");
    }
  }

  private Value doubt(Site site, Callee callee, String why) {
    evidence.unproven(site, "calls " + callee + ", " + why);
    return unknownResult(site, callee);
  }

  /** It may well be a new object, so changing it is no proof of an effect. */
  Value unknownResult(Site site, Callee callee) {
    return Value.of(heap.fresh(site, callee.name(), Object.class, false));
  }
}
