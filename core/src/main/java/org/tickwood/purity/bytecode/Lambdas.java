package org.tickwood.purity.bytecode;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the code and the captured values of lambda objects, whose classes have no class file. */
final class Lambdas {
  private static final String INFIX = "$$Lambda";

  private final Classes classes;
  private final Map<Class<?>, List<Lambda>> known = new HashMap<>();

  Lambdas(Classes classes) {
    this.classes = classes;
  }

  /** What the object may be. Empty if it is no lambda, or its code cannot be found. */
  List<Lambda> candidates(Object object) {
    Class<?> type = object.getClass();
    if (!type.isHidden() || !type.getName().contains(INFIX)) {
      return List.of();
    }
    List<Lambda> candidates = known.get(type);
    if (candidates == null) {
      Class<?> host =
          Classes.load(type, type.getName().substring(0, type.getName().indexOf(INFIX)));
      candidates = host == null ? List.of() : find(host, object);
      known.put(type, candidates);
    }
    return candidates;
  }

  /**
   * Learns that the lambdas of a class are among those that a value holds. Returns whether that
   * rules out a look-alike.
   */
  boolean narrow(@Nullable Class<?> type, Value value) {
    List<Lambda> before = known.getOrDefault(type, List.of());
    Set<Handle> bodies = new HashSet<>();
    for (Ref ref : value.refs) {
      if (ref.lambda == null) {
        return false;
      }
      bodies.add(ref.lambda.body());
    }
    List<Lambda> left = new ArrayList<>();
    for (Lambda lambda : before) {
      if (bodies.contains(lambda.body())) {
        left.add(lambda);
      }
    }
    if (left.isEmpty() || left.size() == before.size()) {
      return false;
    }
    known.put(type, left.size() == 1 ? List.of(left.get(0).asCertain()) : left);
    return true;
  }

  /**
   * What an element of a list may be. Where the list holds each of several look-alikes, it does not
   * matter which is which.
   */
  List<Lambda> candidatesAmong(Object element, List<Object> elements) {
    List<Lambda> candidates = candidates(element);
    Set<Class<?>> alike = new HashSet<>();
    for (Object other : elements) {
      if (bodies(candidates(other)).equals(bodies(candidates))) {
        alike.add(other.getClass());
      }
    }
    List<Lambda> settled = new ArrayList<>();
    for (Lambda lambda : candidates) {
      settled.add(alike.size() == candidates.size() ? lambda.asCertain() : lambda);
    }
    return settled;
  }

  private static Set<Handle> bodies(List<Lambda> lambdas) {
    Set<Handle> bodies = new HashSet<>();
    for (Lambda lambda : lambdas) {
      bodies.add(lambda.body());
    }
    return bodies;
  }

  private List<Lambda> find(Class<?> host, Object object) {
    SerializedLambda form = serialForm(object);
    if (form == null) {
      return lookAlikes(host, object.getClass());
    }
    Handle body =
        new Handle(
            form.getImplMethodKind(),
            form.getImplClass(),
            form.getImplMethodName(),
            form.getImplMethodSignature(),
            false);
    String method = form.getFunctionalInterfaceMethodName();
    return List.of(new Lambda(host, method, body, form.getCapturedArgCount(), false));
  }

  /** A plain lambda tells only its host, its interface and the types that it captures. */
  private List<Lambda> lookAlikes(Class<?> host, Class<?> type) {
    ClassNode file = classes.file(host);
    if (file == null) {
      return List.of();
    }
    Field[] fields = captureFields(type);
    Type[] captured = new Type[fields.length];
    for (int i = 0; i < fields.length; i++) {
      captured[i] = Type.getType(fields[i].getType());
    }
    String shape = Type.getMethodDescriptor(Type.getType(type.getInterfaces()[0]), captured);
    Map<Object, InvokeDynamicInsnNode> makers = new LinkedHashMap<>();
    for (MethodNode method : file.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof InvokeDynamicInsnNode maker
            && maker.desc.equals(shape)
            && Lambda.isMadeBy(maker)) {
          makers.put(maker.bsmArgs[1], maker);
        }
      }
    }
    List<Lambda> candidates = new ArrayList<>();
    for (InvokeDynamicInsnNode maker : makers.values()) {
      candidates.add(Lambda.of(host, maker, makers.size() > 1));
    }
    return candidates;
  }

  /** The fields in which a lambda's class keeps what it captured, in order. */
  static Field[] captureFields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Field field : type.getDeclaredFields()) {
      if (field.getName().equals("arg$" + (fields.size() + 1))) {
        fields.add(field);
      }
    }
    return fields.toArray(new Field[0]);
  }

  static @Nullable SerializedLambda serialForm(Object lambda) {
    if (!(lambda instanceof Serializable)) {
      return null;
    }
    try {
      Method replace = lambda.getClass().getDeclaredMethod("writeReplace");
      return replace.trySetAccessible()
          ? (SerializedLambda) replace.invoke(lambda)
          : Interceptor.serialForm(lambda);
    } catch (ReflectiveOperationException | IOException unavailable) {
      return null;
    }
  }

  /** Serialization may ask a lambda for its form even where its module is closed to reflection. */
  private static final class Interceptor extends ObjectOutputStream {
    private @Nullable SerializedLambda form;

    private Interceptor() throws IOException {
      super(OutputStream.nullOutputStream());
      enableReplaceObject(true);
    }

    static @Nullable SerializedLambda serialForm(Object lambda) throws IOException {
      try (Interceptor stream = new Interceptor()) {
        stream.writeObject(lambda);
        return stream.form;
      }
    }

    /** Writes null in its place, so that nothing it captured is serialized. */
    @Override
    protected @Nullable Object replaceObject(Object object) {
      form = object instanceof SerializedLambda serialized ? serialized : null;
      return null;
    }
  }
}
