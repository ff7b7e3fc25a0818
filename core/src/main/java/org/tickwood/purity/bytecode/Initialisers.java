package org.tickwood.purity.bytecode;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.tickwood.purity.bytecode.Ref.Origin;

/**
 * Tells what a field holds from the code that fills it. Running that code instead might open a
 * device or start a thread, and an agent does not exist yet.
 */
final class Initialisers {
  private static final int MOST_DEPTH = 5;

  /** The factories of collections that never change, as "owner.name". */
  private static final Set<String> FREEZERS =
      Set.of(
          "java/util/List.of",
          "java/util/List.copyOf",
          "java/util/Set.of",
          "java/util/Set.copyOf",
          "java/util/Map.of",
          "java/util/Map.copyOf",
          "java/util/Map.ofEntries",
          "java/util/stream/Stream.toList",
          "kotlin/collections/CollectionsKt.listOf",
          "kotlin/collections/CollectionsKt.toList",
          "kotlin/collections/SetsKt.setOf",
          "kotlin/collections/MapsKt.mapOf");

  /** What is known of an object before the code that makes it is read. */
  private record Held(Class<?> type, Origin origin, String label, int depth) {
    Held as(Class<?> other) {
      return new Held(other, origin, label, depth + 1);
    }
  }

  private final Classes classes;
  private final Library library;
  private final Heap heap;
  private final Map<List<?>, Value> known = new HashMap<>();

  Initialisers(Classes classes, Library library, Heap heap) {
    this.classes = classes;
    this.library = library;
    this.heap = heap;
  }

  /** All that a field may ever hold. */
  Value of(Field field, Origin origin, String label) {
    List<?> key = List.of(field, origin, label);
    Value value = known.get(key);
    if (value == null) {
      value = stored(field, new Held(field.getType(), origin, label, 0));
      known.put(key, value);
    }
    return value;
  }

  /** The same for the field of one object, whose constructor's arguments may be known. */
  Value of(Ref holder, Field field, Origin origin, String label) {
    Ref.Construction construction = holder.construction;
    if (construction == null
        || Modifier.isFinal(field.getType().getModifiers())
        || !classes.fieldUses.isFixed(field)) {
      return of(field, origin, label);
    }
    MethodInsnNode call = construction.call();
    Flow caller = classes.flow(construction.code());
    Held held = new Held(field.getType(), origin, label, 0);
    Value value = Value.NONE;
    for (FieldUses.Use use : classes.fieldUses.of(field)) {
      if (caller != null
          && use.writes()
          && use.code().owner() == holder.type
          && use.code().method().desc.equals(call.desc)) {
        Set<AbstractInsnNode> sources = sources(use);
        int operand =
            sources == null || sources.size() != 1
                ? -1
                : operandOf(call, Flow.parameter(sources.iterator().next()));
        value =
            value.or(
                operand < 0 || caller.operands(call).isEmpty()
                    ? made(use.code(), sources, held)
                    : made(construction.code(), caller.operands(call).get(operand), held));
      }
    }
    return value.refs.isEmpty() ? of(field, origin, label) : oneOf(value);
  }

  /** Which operand of a call lands in a local variable of its method; -1 if none does. */
  private static int operandOf(MethodInsnNode call, int local) {
    Type[] types = Type.getArgumentTypes(call.desc);
    for (int i = 0, at = 1; i < types.length; at += types[i++].getSize()) {
      if (at == local) {
        return i + 1;
      }
    }
    return -1;
  }

  /**
   * Where several classes may be stored, none of them is sure to be called. If one is unknown, it
   * stands for the others too.
   */
  private Value oneOf(Value stored) {
    if (stored.refs.size() < 2) {
      return stored;
    }
    boolean hasUnknown = false;
    for (Ref ref : stored.refs) {
      hasUnknown |= !ref.exact && ref.parts == null && !ref.isFrozen;
    }
    Value value = Value.NONE;
    for (Ref ref : stored.refs) {
      boolean hasCode = ref.exact && (ref.lambda != null || !library.describes(ref.type));
      ref.isOneOfSeveral |= hasCode && !hasUnknown;
      value = hasCode && hasUnknown ? value : value.or(Value.of(ref));
    }
    return value;
  }

  private Value stored(Field field, Held held) {
    if (Modifier.isFinal(held.type().getModifiers())) {
      return unknown(held);
    }
    Value value = Value.NONE;
    for (FieldUses.Use use : classes.fieldUses.of(field)) {
      if (use.writes()) {
        value = value.or(made(use.code(), sources(use), held));
      }
    }
    // A field in which its class only ever stores null is filled from outside.
    boolean isWhole = !value.refs.isEmpty() && classes.fieldUses.knowsEveryWrite(field);
    return isWhole ? oneOf(value) : oneOf(value).or(unknown(held));
  }

  private @Nullable Set<AbstractInsnNode> sources(FieldUses.Use write) {
    if (write.access().getPrevious() instanceof MethodInsnNode call && call.name.equals("<init>")) {
      return Set.of(call);
    }
    Flow flow = classes.flow(write.code());
    return flow == null ? null : flow.lastOperand(write.access());
  }

  private Value made(Code code, @Nullable Set<AbstractInsnNode> sources, Held held) {
    if (sources == null || held.depth() > MOST_DEPTH) {
      return unknown(held);
    }
    Value value = Value.NONE;
    for (AbstractInsnNode source : sources) {
      value = value.or(made(code, source, held));
    }
    return value;
  }

  private Value made(Code code, AbstractInsnNode source, Held held) {
    if (source instanceof InvokeDynamicInsnNode maker && Lambda.isMadeBy(maker)) {
      return heap.existingLambda(held.origin(), code.owner(), maker, held.label());
    }
    if (source.getOpcode() == Opcodes.GETSTATIC) {
      Field field = classes.field(code.owner(), (FieldInsnNode) source);
      return field == null || !held.type().isAssignableFrom(field.getType())
          ? unknown(held)
          : stored(field, new Held(field.getType(), Origin.SHARED, held.label(), held.depth() + 1));
    }
    AbstractInsnNode maker = source.getOpcode() == Opcodes.NEW ? constructorOf(source) : source;
    if (maker instanceof MethodInsnNode call) {
      return called(code, call, held);
    }
    return source.getOpcode() == Opcodes.ACONST_NULL ? Value.NONE : unknown(held);
  }

  static @Nullable AbstractInsnNode constructorOf(AbstractInsnNode allocation) {
    int open = 0;
    for (AbstractInsnNode at = allocation; at != null; at = at.getNext()) {
      if (at.getOpcode() == Opcodes.NEW) {
        open++;
      } else if (at instanceof MethodInsnNode call && call.name.equals("<init>") && --open == 0) {
        return call.owner.equals(((TypeInsnNode) allocation).desc) ? call : null;
      }
    }
    return null;
  }

  private Value called(Code code, MethodInsnNode call, Held held) {
    Class<?> owner = Classes.load(code.owner(), call.owner);
    if (owner == null) {
      return unknown(held);
    }
    if (call.name.equals("<init>")) {
      Ref made = heap.madeBy(call, held.origin(), owner, true, held.label());
      made.construction = Classes.isJdk(owner) ? null : new Ref.Construction(code, call);
      made.isInInsertionOrder = owner == LinkedHashMap.class && !call.desc.equals("(IFZ)V");
      return Value.of(made);
    }
    if (FREEZERS.contains(call.owner + "." + call.name)) {
      Ref made = heap.madeBy(call, held.origin(), held.type(), false, held.label());
      made.isFrozen = true;
      return Value.of(made);
    }
    Callee callee = new Callee(owner, call.name, call.desc);
    Class<?> result = Classes.load(code.owner(), Type.getReturnType(call.desc).getInternalName());
    if (result == null || !held.type().isAssignableFrom(result)) {
      return unknown(held);
    }
    if (library.describes(owner)) {
      return library.composes(callee)
          ? composed(code, owner, call, held.as(result))
          : unknown(held.as(result));
    }
    // A collection is judged by its contract, whichever class its factory picks.
    boolean byContract = library.describes(result) && !Classes.isFunction(result);
    boolean isBound =
        call.getOpcode() == Opcodes.INVOKESTATIC || Modifier.isFinal(owner.getModifiers());
    Code factory = isBound && !byContract ? classes.resolve(callee) : null;
    Flow flow = factory == null || factory.is(Opcodes.ACC_NATIVE) ? null : classes.flow(factory);
    return factory == null || flow == null
        ? unknown(held.as(result))
        : made(factory, flow.results(), held.as(result));
  }

  /** A function that the library builds from others, such as a comparator or a lazy value. */
  private Value composed(Code code, Class<?> owner, MethodInsnNode call, Held held) {
    Flow flow = classes.flow(code);
    if (flow == null) {
      return unknown(held);
    }
    List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (call.getOpcode() != Opcodes.INVOKESTATIC) {
      types.add(0, Type.getObjectType(call.owner));
    }
    Ref made = heap.madeBy(call, held.origin(), held.type(), false, held.label());
    made.isLazy = library.defers(new Callee(owner, call.name, call.desc));
    made.parts = new ArrayList<>();
    for (int i = 0; i < flow.operands(call).size(); i++) {
      Class<?> type = Classes.load(code.owner(), types.get(i).getInternalName());
      if (type != null && Classes.isFunction(type)) {
        made.parts.add(new Ref.Part(type, made(code, flow.operands(call).get(i), held.as(type))));
      }
    }
    return Value.of(made);
  }

  private Value unknown(Held held) {
    return heap.existing(held.origin(), held.type(), false, held.label());
  }
}
