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

/**
 * One verification. It decides which code each call may reach, and walks that code once for each
 * place and set of arguments that it is called with.
 */
sealed class Analysis permits Registration {
  private static final int MOST_DEPTH = 60;

  private static final class Invocation {
    final Slot result = new Slot();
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

  /** Everything that is thrown, which any handler may catch. */
  final Slot thrown = new Slot();

  private final EffectMarks marks;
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
      evidence.unproven(Site.ENTRY, "uses a class that cannot be loaded (" + broken + ")");
    }
    pairs.judge(evidence);
    return evidence.verdict();
  }

  /** The class that code of {@code user} means. A missing one leaves the verdict unproven. */
  @Nullable Class<?> load(Site site, Class<?> user, String internalName) {
    Class<?> type = Classes.load(user, internalName);
    if (type == null) {
      evidence.unproven(site, "uses " + internalName.replace('/', '.') + ", which is missing");
    }
    return type;
  }

  /** Makes a call. Unless it is static, the first argument is the receiver. */
  Value call(Site site, int opcode, Callee callee, List<Value> arguments) {
    if (!evidence.step(site) || isMarked(site, callee)) {
      return Value.NONE;
    }
    if (site.depth() > MOST_DEPTH) {
      return giveUp(site, callee, "which is nested more deeply than the verifier follows");
    }
    if (opcode == Opcodes.INVOKESTATIC) {
      return enter(site, callee, null, arguments);
    }
    Value receivers = heap.narrow(arguments.get(0), callee.owner());
    List<Value> rest = arguments.subList(1, arguments.size());
    if (opcode == Opcodes.INVOKESPECIAL || isBoundEarly(callee)) {
      return enter(site, callee, receivers, rest);
    }
    if (receivers.refs.isEmpty() && library.describes(callee.owner())) {
      // Boxes and strings that the library makes are not tracked.
      return enter(site, callee, receivers, rest);
    }
    Value result = Value.NONE;
    for (Ref receiver : receivers.refs) {
      result = result.or(dispatch(site, callee, receiver, rest));
    }
    return result;
  }

  private boolean isMarked(Site site, Callee callee) {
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

  private Value dispatch(Site site, Callee named, Ref receiver, List<Value> arguments) {
    Callee callee = named.owner().isAssignableFrom(receiver.type) ? named.on(receiver.type) : named;
    if (callee.owner() != named.owner() && isMarked(site, callee)) {
      return Value.NONE;
    }
    Lambda lambda = receiver.lambda;
    if (lambda != null && lambda.method().equals(callee.name()) && isLeftToLambda(callee)) {
      return apply(site, receiver, lambda, arguments);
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
        : dispatchOpen(site, callee, receiver, arguments);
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

  /** The declared code can show an effect, but proves nothing about a subclass. */
  private Value dispatchOpen(Site site, Callee callee, Ref receiver, List<Value> arguments) {
    Code code = classes.resolve(callee);
    boolean byContract = ObjectMethods.includes(callee);
    if (byContract) {
      memory.noteRead(site, receiver);
    }
    if (code != null && code.is(Opcodes.ACC_ABSTRACT)) {
      return byContract
          ? unknownResult(site, callee)
          : giveUp(site, callee, "whose implementation is not known until it runs");
    }
    if (code != null
        && !code.is(Opcodes.ACC_FINAL)
        && !byContract
        && classes.mayHaveSubclasses(callee.owner())) {
      evidence.overridable(site, callee);
    }
    return enter(site, callee, Value.of(receiver), arguments);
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
  private Value enter(Site site, Callee callee, @Nullable Value receiver, List<Value> arguments) {
    Class<?> owner = callee.owner();
    if (Classes.isJdk(owner) && callee.isLambdaBody()) {
      return walk(site, callee, classes.declared(callee), receiver, arguments);
    }
    boolean described = library.describes(owner);
    Code code = described ? null : classes.resolve(callee);
    if (!described && classes.unreadablePart(owner) != null) {
      return giveUp(site, callee, "whose class file cannot be read");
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
      return giveUp(site, callee, "of which the verifier knows nothing");
    }
    if (code.is(Opcodes.ACC_NATIVE | Opcodes.ACC_ABSTRACT)) {
      return giveUp(site, callee, "which has no bytecode");
    }
    List<Value> arguments = new ArrayList<>();
    if (receiver != null) {
      arguments.add(receiver);
    }
    Type[] types = Type.getArgumentTypes(callee.descriptor());
    for (int i = 0; i < types.length; i++) {
      arguments.add(i < given.size() ? given.get(i).as(types[i]) : Value.NONE.as(types[i]));
    }
    List<?> key = Arrays.asList(code.method(), site.instruction(), site.guessed(), arguments);
    Invocation invocation = invocations.getOrDefault(key, new Invocation());
    invocations.put(key, invocation);
    if (invocation.walkedInPass != heap.pass()) {
      invocation.walkedInPass = heap.pass();
      heap.add(invocation.result, new Walk(this, site, code).run(arguments));
    }
    return heap.read(invocation.result);
  }

  private Value giveUp(Site site, Callee callee, String why) {
    evidence.unproven(site, "calls " + callee + ", " + why);
    return unknownResult(site, callee);
  }

  /** It may well be a new object, so changing it is no proof of an effect. */
  private Value unknownResult(Site site, Callee callee) {
    return Value.of(heap.fresh(site, callee.name(), Object.class, false));
  }
}
