package org.tickwood.purity.bytecode;

import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.tickwood.node.Condition;
import org.tickwood.node.ConditionPorts;
import org.tickwood.node.Implementation;

/**
 * Finds out how the condition that is being registered was put together.
 *
 * <p>A plain lambda does not say which of the look-alikes in its class it is. But the code that
 * handed it over is on the stack, so this walks that code up to its call of {@code Nodes}, and sees
 * which lambda ends up where. Like any analysis it runs nothing, and it judges nothing either.
 */
final class Registration extends Analysis {
  private static final String NODES = "org.tickwood.Nodes";

  /** The package through which {@code Nodes.scan} calls back into {@code Nodes}. */
  private static final String SCANNING = "org.tickwood.scan.";

  /** The methods of {@code Nodes} whose last argument is, or makes, the condition. */
  private static final Set<String> ENTRANCES = Set.of("condition", "register", "scan");

  private static final Callee APPLY =
      new Callee(Function.class, "apply", "(Ljava/lang/Object;)Ljava/lang/Object;");
  private static final int MOST_CALLERS = 4;
  private static final int MOST_DEPTH = 16;

  /** A method on the stack, and the call in it that has not returned. */
  private record Caller(Code code, MethodInsnNode call) {}

  /**
   * The nests of the condition's objects and of the callers. Other code is seldom worth reading.
   */
  private final Set<Class<?>> involved = new HashSet<>();

  private @Nullable AbstractInsnNode awaited;
  private Site walkedFrom = Site.ENTRY;
  private Site reachedAt = Site.ENTRY;
  private List<Value> passed = new ArrayList<>();

  private Registration(Classes classes, Library library, Lambdas lambdas) {
    super(classes, library, new EffectMarks(classes), lambdas, Evidence.ofNoVerdict());
  }

  /** Narrows what the lambdas that an analysis saw may be. Returns whether that told anything. */
  static boolean identify(Analysis done, Lambdas lambdas) {
    try {
      return new Registration(done.classes, done.library, lambdas)
          .identify(done.live.probes().all(), lambdas);
    } catch (LinkageError broken) {
      return false;
    }
  }

  private boolean identify(List<Probes.Probe> probes, Lambdas lambdas) {
    List<Caller> callers = callers();
    for (Caller caller : callers) {
      involved.add(caller.code().owner().getNestHost());
    }
    for (Probes.Probe probe : probes) {
      if (probe.seen() != null) {
        involved.add(probe.seen().getNestHost());
      }
    }
    List<Value> held = List.of();
    while (heap.nextPass() && !evidence.isSettled()) {
      held = replay(probes, registered(callers));
    }
    boolean learnt = false;
    for (int i = 0; i < probes.size() && !evidence.isSettled(); i++) {
      learnt |= lambdas.narrow(probes.get(i).seen(), held.get(i));
    }
    return learnt;
  }

  /** The code that led to the registration, outermost first. */
  private List<Caller> callers() {
    Stack stack = new Stack();
    StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).forEach(stack);
    List<Caller> callers = new ArrayList<>();
    String called = stack.entrance;
    if (!ENTRANCES.contains(called)) {
      return callers;
    }
    for (StackFrame frame : stack.outside) {
      Class<?> owner = frame.getDeclaringClass();
      Callee method = new Callee(owner, frame.getMethodName(), frame.getDescriptor());
      Code code = Classes.isJdk(owner) ? null : classes.declared(method);
      if (code == null
          || !(Classes.instructionAt(code, frame.getByteCodeIndex()) instanceof MethodInsnNode call)
          || !call.name.equals(called)) {
        break;
      }
      callers.add(0, new Caller(code, call));
      called = method.name();
    }
    return callers;
  }

  /** Picks the method by which {@code Nodes} was entered, and the frames beyond it. */
  private static final class Stack implements Consumer<StackFrame> {
    final List<StackFrame> outside = new ArrayList<>();
    String entrance = "";
    private boolean isInScanner;

    @Override
    public void accept(StackFrame frame) {
      if (outside.isEmpty() && frame.getClassName().equals(NODES)) {
        entrance = frame.getMethodName();
        isInScanner = false;
      } else if (outside.isEmpty() && frame.getClassName().startsWith(SCANNING)) {
        isInScanner = true;
      } else if (!entrance.isEmpty() && !isInScanner && outside.size() < MOST_CALLERS) {
        outside.add(frame);
      }
    }
  }

  /** The condition, or the object whose methods are conditions. */
  private Value registered(List<Caller> callers) {
    if (callers.isEmpty()) {
      return unknown();
    }
    passed = unknownArguments(callers.get(0).code());
    reachedAt = Site.ENTRY;
    for (Caller caller : callers) {
      List<Value> arguments = passed;
      passed = new ArrayList<>();
      walkedFrom = reachedAt;
      awaited = caller.call();
      new Walk(this, walkedFrom, caller.code()).run(arguments);
      if (reachedAt.depth() == walkedFrom.depth()) {
        return unknown();
      }
    }
    Value last = passed.get(passed.size() - 1);
    return switch (callers.get(callers.size() - 1).call().name) {
      case "scan" -> last;
      case "register" -> madeBy(factoryOf(last));
      default -> madeBy(last);
    };
  }

  private Value factoryOf(Value implementation) {
    var field = classes.field(Implementation.OfCondition.class, "factory");
    return field == null ? unknown() : memory.getField(Site.ENTRY, implementation, field);
  }

  private Value madeBy(Value factory) {
    Value ports = heap.shared(ConditionPorts.class, "");
    return call(Site.ENTRY, Opcodes.INVOKEINTERFACE, APPLY, List.of(factory, ports));
  }

  private List<Value> unknownArguments(Code code) {
    List<Value> arguments = new ArrayList<>();
    if (!code.is(Modifier.STATIC)) {
      arguments.add(heap.shared(code.owner(), ""));
    }
    for (Type type : Type.getArgumentTypes(code.method().desc)) {
      arguments.add(unknown().as(type));
    }
    return arguments;
  }

  @Override
  Value call(Site site, int opcode, Callee callee, List<Value> arguments) {
    if (site.depth() == walkedFrom.depth() + 1 && isAwaited(site.instruction())) {
      reachedAt = site;
      for (int i = 0; i < arguments.size(); i++) {
        if (i == passed.size()) {
          passed.add(arguments.get(i));
        } else {
          passed.set(i, passed.get(i).or(arguments.get(i)));
        }
      }
      return unknown();
    }
    return site.depth() <= MOST_DEPTH && mayMatter(callee, arguments)
        ? super.call(site, opcode, callee, arguments)
        : unknown();
  }

  private boolean isAwaited(@Nullable AbstractInsnNode instruction) {
    return instruction != null && instruction.equals(awaited);
  }

  private boolean mayMatter(Callee callee, List<Value> arguments) {
    Class<?> owner = callee.owner();
    if (owner.getName().equals(NODES)) {
      return false;
    }
    for (Value argument : arguments) {
      for (Ref ref : argument.refs) {
        if (ref.lambda != null) {
          return true;
        }
      }
    }
    return library.describes(owner)
        || involved.contains(owner.getNestHost())
        || callee.descriptor().endsWith(Type.getDescriptor(Condition.class));
  }

  /** Takes the looks that were taken at the real objects, at those that the code describes. */
  private List<Value> replay(List<Probes.Probe> probes, Value root) {
    List<Value> held = new ArrayList<>();
    for (Probes.Probe probe : probes) {
      boolean isRoot = probe.holder() == Probes.ROOTS;
      Value holder = isRoot ? unknown() : held.get(probe.holder() - 1);
      var field = probe.field();
      if (field == null && isRoot) {
        held.add(probe.index() == 0 ? root : unknown());
      } else if (field == null) {
        held.add(memory.getPart(Site.ENTRY, holder, Heap.ELEMENTS));
      } else if (isRoot) {
        held.add(memory.getStatic(Site.ENTRY, field));
      } else if (probe.index() < 0) {
        held.add(memory.getField(Site.ENTRY, holder, field));
      } else {
        held.add(captured(holder, probe.index()));
      }
    }
    return held;
  }

  private Value captured(Value lambdas, int index) {
    Value value = lambdas.refs.isEmpty() ? unknown() : Value.NONE;
    for (Ref ref : lambdas.refs) {
      value = value.or(ref.lambda == null ? unknown() : heap.read(ref, index));
    }
    return value;
  }

  private Value unknown() {
    return heap.shared(Object.class, "");
  }
}
