package org.tickwood.codegen;

import java.lang.invoke.MethodType;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.tickwood.codegen.Assembly.Target;
import org.tickwood.engine.port.FloatInput;
import org.tickwood.engine.port.InputPorts;
import org.tickwood.engine.ticking.ConditionNode;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.FloatOutput;
import org.tickwood.engine.ticking.MethodLeaf;
import org.tickwood.engine.ticking.Node;
import org.tickwood.model.Status;
import org.tickwood.node.BooleanInput;
import org.tickwood.node.BooleanOutput;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.Input;
import org.tickwood.node.IntInput;
import org.tickwood.node.IntOutput;
import org.tickwood.node.LongInput;
import org.tickwood.node.LongOutput;
import org.tickwood.node.Output;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/**
 * Emits the call of an annotated method. Literals and doubles are read in place, so the JIT has
 * next to nothing to inline, and the code is quick even before the JIT has seen it.
 */
record MethodEmitter(Emitter emitter, Assembly asm, Node node, MethodLeaf leaf) {
  private record Ports(Class<?> input, Target get, Class<?> output, Target set) {
    static Ports of(Class<?> value, Class<?> input, Class<?> output) {
      return new Ports(
          input,
          Target.of(input, "get", View.class),
          output,
          Target.of(output, "set", Tick.class, value));
    }
  }

  private static final Map<Class<?>, Ports> PRIMITIVE_PORTS =
      Map.of(
          double.class, Ports.of(double.class, DoubleInput.class, DoubleOutput.class),
          float.class, Ports.of(float.class, FloatInput.class, FloatOutput.class),
          int.class, Ports.of(int.class, IntInput.class, IntOutput.class),
          long.class, Ports.of(long.class, LongInput.class, LongOutput.class),
          boolean.class, Ports.of(boolean.class, BooleanInput.class, BooleanOutput.class));
  private static final Ports OBJECT_PORTS =
      new Ports(
          Input.class,
          Target.of(Input.class, "get", View.class),
          Output.class,
          Target.of(MethodLeaf.class, "deliver", Output.class, Tick.class, Object.class));
  private static final Ports OPTIONAL_PORTS =
      new Ports(
          Input.class,
          Target.of(Input.class, "orNull", View.class),
          Output.class,
          OBJECT_PORTS.set());
  private static final Target AGENT = Target.of(Context.class, "agent", Class.class);

  /** Null unless the node is a method whose values all pass without boxing. */
  static @Nullable MethodLeaf callable(Node node) {
    MethodLeaf leaf = node.equals(node.unwrapped()) ? MethodLeaf.of(node) : null;
    if (leaf == null) {
      return null;
    }
    MethodType type = leaf.call().type();
    return passes(type.returnType())
            && type.parameterList().stream().allMatch(MethodEmitter::passes)
        ? leaf
        : null;
  }

  private static boolean passes(Class<?> type) {
    return !type.isPrimitive() || type == void.class || PRIMITIVE_PORTS.containsKey(type);
  }

  /** The type of what the call leaves on the stack: void, boolean or a status. */
  Class<?> result() {
    Class<?> returned = leaf.call().type().returnType();
    return !leaf.call().writesResult()
        ? returned
        : returned.isPrimitive() ? void.class : Status.class;
  }

  void emit(Invoker invoker) {
    if (!leaf.call().writesResult()) {
      emitCall(invoker);
      return;
    }
    Ports ports = portsOf(leaf.call().type().returnType());
    List<Object> items = leaf.items();
    asm.constant(items.get(items.size() - 1), ports.output());
    asm.context();
    emitCall(invoker);
    asm.call(ports.set());
  }

  private static Ports portsOf(Class<?> type) {
    return PRIMITIVE_PORTS.getOrDefault(type, OBJECT_PORTS);
  }

  private void emitCall(Invoker invoker) {
    MethodLeaf.Call call = leaf.call();
    asm.constant(invoker.object(), invoker.type());
    if (call.receiver() != null) {
      asm.constant(call.receiver(), Object.class);
    }
    Class<?>[] types = call.type().parameterArray();
    Iterator<Object> items = leaf.items().iterator();
    for (int i = 0; i < types.length; i++) {
      switch (call.arguments().get(i)) {
        case VIEW -> view();
        case AGENT -> {
          asm.context();
          asm.constant(types[i], Class.class);
          asm.call(AGENT);
        }
        case ITEM -> asm.constant(items.next(), Object.class);
        case READ -> read(items.next(), portsOf(types[i]));
        case READ_OR_NULL -> read(items.next(), OPTIONAL_PORTS);
      }
    }
    asm.call(invoker.call());
  }

  private void view() {
    if (node instanceof ConditionNode) {
      emitter.view();
    } else {
      asm.context();
    }
  }

  private void read(Object port, Ports sort) {
    if (port instanceof InputPorts.FixedDouble fixed) {
      asm.code.visitLdcInsn(fixed.value());
    } else if (port instanceof InputPorts.FixedInt fixed) {
      asm.push(fixed.value());
    } else if (port instanceof InputPorts.OfObject<?> object && isLiteral(object)) {
      asm.constant(Objects.requireNonNull(object.literal()), Object.class);
    } else if (port instanceof InputPorts.LastingDouble lasting) {
      number(lasting.index());
    } else if (port instanceof InputPorts.OfDouble real && real.index() >= 0) {
      numberOrElse(real.index(), () -> ask(port, sort));
    } else {
      ask(port, sort);
    }
  }

  private static boolean isLiteral(InputPorts.OfObject<?> port) {
    return port.index() < 0 && port.literal() != null && port.check() == null;
  }

  private void ask(Object port, Ports sort) {
    asm.constant(port, sort.input());
    asm.context();
    asm.call(sort.get());
  }

  private void number(int index) {
    asm.context();
    asm.code.visitFieldInsn(Opcodes.GETFIELD, Type.getInternalName(Context.class), "numbers", "[D");
    asm.push(index);
    asm.code.visitInsn(Opcodes.DALOAD);
  }

  /** NaN stands for anything but a plain number, and only it differs from itself. */
  private void numberOrElse(int index, Runnable slowly) {
    Label plain = new Label();
    number(index);
    asm.code.visitInsn(Opcodes.DUP2);
    asm.code.visitInsn(Opcodes.DUP2);
    asm.code.visitInsn(Opcodes.DCMPL);
    asm.code.visitJumpInsn(Opcodes.IFEQ, plain);
    asm.code.visitInsn(Opcodes.POP2);
    slowly.run();
    asm.code.visitLabel(plain);
  }
}
