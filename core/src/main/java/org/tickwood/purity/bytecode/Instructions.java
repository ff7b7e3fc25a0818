package org.tickwood.purity.bytecode;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Interpreter;

/** What each instruction of one method does to {@link Value}s. */
final class Instructions extends Interpreter<Value> implements Opcodes {
  private final Analysis analysis;
  private final Heap heap;
  private final Memory memory;
  private final Site caller;
  private final Code code;
  private final List<Filling> fillings = new ArrayList<>(0);
  private Value returned = Value.NONE;

  Instructions(Analysis analysis, Site caller, Code code) {
    super(ASM9);
    this.analysis = analysis;
    this.heap = analysis.heap;
    this.memory = analysis.memory;
    this.caller = caller;
    this.code = code;
    for (Fill fill : analysis.classes.fills(code)) {
      fillings.add(analysis.caches.begin(caller, fill));
    }
  }

  /** Judges the caches that the method has filled, and gives what it may return. */
  Value finish() {
    for (Filling filling : fillings) {
      filling.judge(analysis.evidence);
    }
    return returned;
  }

  /** What was thrown, or an exception that the JVM or the library made. */
  Value caught(TryCatchBlockNode block) {
    Ref made = heap.fresh(site(block.handler), "caught", Throwable.class, false);
    return heap.read(analysis.thrown).or(Value.of(made));
  }

  @Override
  public Value newValue(@Nullable Type type) {
    return Value.NONE;
  }

  @Override
  public Value newOperation(AbstractInsnNode at) {
    return switch (at.getOpcode()) {
      case ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 ->
          Value.of(at.getOpcode() - ICONST_0);
      case BIPUSH, SIPUSH -> Value.of(((IntInsnNode) at).operand);
      case LDC -> constant(((LdcInsnNode) at).cst);
      case GETSTATIC -> access((FieldInsnNode) at, Value.NONE, Value.NONE);
      case NEW -> {
        Class<?> type = load(at, ((TypeInsnNode) at).desc);
        yield type == null ? Value.NONE : Value.of(heap.fresh(site(at), "new", type, true));
      }
      default -> primitive(at);
    };
  }

  private Value constant(Object constant) {
    if (constant instanceof Long || constant instanceof Double) {
      return Value.WIDE;
    }
    if (constant instanceof ConstantDynamic dynamic) {
      return heap.shared(Object.class, "a constant").as(Type.getType(dynamic.getDescriptor()));
    }
    if (constant instanceof Number) {
      return Value.NONE;
    }
    return heap.shared(constant instanceof Type ? Class.class : String.class, "a constant");
  }

  @Override
  public Value copyOperation(AbstractInsnNode at, Value value) {
    return value;
  }

  @Override
  public Value unaryOperation(AbstractInsnNode at, Value value) {
    return switch (at.getOpcode()) {
      case GETFIELD -> access((FieldInsnNode) at, value, Value.NONE);
      case PUTSTATIC -> access((FieldInsnNode) at, Value.NONE, value);
      case NEWARRAY, ANEWARRAY -> newArray(at);
      case CHECKCAST -> {
        Class<?> type = load(at, ((TypeInsnNode) at).desc);
        yield type == null ? value : heap.narrow(value, type);
      }
      case ATHROW -> {
        heap.add(analysis.thrown, value);
        yield Value.NONE;
      }
      default -> primitive(at);
    };
  }

  @Override
  public Value binaryOperation(AbstractInsnNode at, Value first, Value second) {
    int opcode = at.getOpcode();
    if (opcode == PUTFIELD) {
      return access((FieldInsnNode) at, first, second);
    }
    if (opcode == IAND && first.constant != null && second.constant != null) {
      // A mask tells a Kotlin method which of its default arguments are wanted.
      return Value.of(first.constant & second.constant);
    }
    if (opcode >= IALOAD && opcode <= SALOAD) {
      Value elements = memory.getPart(site(at), first, Heap.ELEMENTS);
      return opcode == AALOAD ? elements : primitive(at);
    }
    return primitive(at);
  }

  @Override
  public Value ternaryOperation(AbstractInsnNode at, Value array, Value index, Value element) {
    memory.change(site(at), array, "writes an element of");
    memory.addPart(array, Heap.ELEMENTS, element);
    return Value.NONE;
  }

  @Override
  public Value naryOperation(AbstractInsnNode at, List<? extends Value> values) {
    if (at instanceof MethodInsnNode call) {
      Class<?> owner = load(at, call.owner);
      Value result =
          owner == null
              ? Value.NONE
              : analysis.call(
                  site(at),
                  call.getOpcode(),
                  new Callee(owner, call.name, call.desc),
                  List.copyOf(values));
      return result.as(Type.getReturnType(call.desc));
    }
    if (at instanceof InvokeDynamicInsnNode dynamic) {
      return linked(dynamic, values).as(Type.getReturnType(dynamic.desc));
    }
    Value array = Value.NONE;
    for (int dimension = 0; dimension < values.size(); dimension++) {
      Ref outer = heap.fresh(site(at), dimension, Object[].class, false);
      heap.add(outer, Heap.ELEMENTS, array);
      array = Value.of(outer);
    }
    return array;
  }

  @Override
  public void returnOperation(AbstractInsnNode at, Value value, Value expected) {
    returned = returned.or(value);
  }

  @Override
  public Value merge(Value first, Value second) {
    return first.or(second);
  }

  private Value linked(InvokeDynamicInsnNode at, List<? extends Value> values) {
    if (Lambda.isMadeBy(at)) {
      return newLambda(at, values);
    }
    Site site = site(at);
    switch (at.bsm.getOwner()) {
      case "java/lang/invoke/StringConcatFactory" -> {
        for (Value value : values) {
          analysis.objectMethods.print(site, value);
        }
      }
      case "java/lang/runtime/ObjectMethods" -> recordMethod(at, values);
      case "java/lang/runtime/SwitchBootstraps" -> {}
      default ->
          analysis.evidence.unproven(
              site, "makes a dynamic call, whose target is not known until it runs");
    }
    return constant("");
  }

  private Value newLambda(InvokeDynamicInsnNode at, List<? extends Value> captured) {
    Class<?> type = load(at, Type.getReturnType(at.desc).getInternalName());
    if (type == null) {
      return Value.NONE;
    }
    Ref ref = heap.fresh(site(at), "lambda", type, true);
    ref.lambda = Lambda.of(code.owner(), at, false);
    for (int i = 0; i < captured.size(); i++) {
      heap.add(ref, i, captured.get(i));
    }
    return Value.of(ref);
  }

  /** A record's own toString, equals and hashCode pass the call on to its components. */
  private void recordMethod(InvokeDynamicInsnNode at, List<? extends Value> records) {
    for (Object argument : at.bsmArgs) {
      Field field =
          argument instanceof Handle getter ? field(at, getter.getOwner(), getter.getName()) : null;
      if (field != null) {
        Value both = records.get(0).or(records.get(records.size() - 1));
        Value component = memory.getField(site(at), both, field);
        if (at.name.equals("toString")) {
          analysis.objectMethods.print(site(at), component);
        } else {
          analysis.objectMethods.compare(site(at), component);
        }
      }
    }
  }

  private Value access(FieldInsnNode at, Value holder, Value stored) {
    Field field = field(at, at.owner, at.name);
    Value value = Value.NONE;
    if (field != null) {
      switch (at.getOpcode()) {
        case GETSTATIC -> value = memory.getStatic(site(at), field);
        case GETFIELD -> value = memory.getField(site(at), holder, field);
        case PUTSTATIC -> memory.putStatic(site(at), field, stored);
        default -> memory.putField(site(at), holder, field, stored);
      }
    }
    return value.as(Type.getType(at.desc));
  }

  private @Nullable Field field(AbstractInsnNode at, String ownerName, String name) {
    Class<?> owner = load(at, ownerName);
    Field field = owner == null ? null : analysis.classes.field(owner, name);
    if (field == null) {
      analysis.evidence.unproven(site(at), "uses the field " + name + ", which cannot be found");
    }
    return field;
  }

  private Value newArray(AbstractInsnNode at) {
    return Value.of(heap.fresh(site(at), "new", Object[].class, false));
  }

  private static Value primitive(AbstractInsnNode at) {
    return switch (at.getOpcode()) {
      case LCONST_0, LCONST_1, DCONST_0, DCONST_1, LALOAD, DALOAD -> Value.WIDE;
      case LADD, LSUB, LMUL, LDIV, LREM, LNEG, LSHL, LSHR, LUSHR, LAND, LOR, LXOR -> Value.WIDE;
      case DADD, DSUB, DMUL, DDIV, DREM, DNEG, I2L, I2D, L2D, F2L, F2D, D2L -> Value.WIDE;
      default -> Value.NONE;
    };
  }

  private @Nullable Class<?> load(AbstractInsnNode at, String internalName) {
    return analysis.load(site(at), code.owner(), internalName);
  }

  private Site site(AbstractInsnNode at) {
    Site site = caller.enter(code, at);
    for (int i = 0; i < fillings.size(); i++) {
      if (fillings.get(i).fill.region.get(code.method().instructions.indexOf(at))) {
        return site.within(fillings.get(i));
      }
    }
    return site;
  }
}
