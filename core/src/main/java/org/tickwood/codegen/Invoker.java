package org.tickwood.codegen;

import java.lang.invoke.LambdaConversionException;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.tickwood.codegen.Assembly.Target;
import org.tickwood.engine.ticking.NonInlinedCalls;

/**
 * How generated code calls a user's method, which may be private: it pushes this object, the
 * receiver if there is one, and the arguments. All references are passed as {@code Object}.
 *
 * <p>The object is what a method reference would be, and so costs the JIT one small method. Only a
 * class's own module may make those, so for any other it is a method handle.
 */
record Invoker(Object object, Class<?> type, Target call) {
  private static final String METHOD = "call";

  /** One interface for each erased signature. */
  private static final Map<MethodType, Class<?>> INTERFACES = new ConcurrentHashMap<>();

  /** The class of a method reference lives as long as its host, so each is made only once. */
  private static final ClassValue<Map<Method, Invoker>> REFERENCES =
      new ClassValue<>() {
        @Override
        protected Map<Method, Invoker> computeValue(Class<?> host) {
          return new ConcurrentHashMap<>();
        }
      };

  /** For a method that has been made accessible. */
  static Invoker of(Method method) {
    Class<?> host = method.getDeclaringClass();
    return host.getModule().equals(Invoker.class.getModule()) && !host.isHidden()
        ? REFERENCES.get(host).computeIfAbsent(method, Invoker::reference)
        : of(unreflect(method));
  }

  static Invoker of(MethodHandle exact) {
    MethodType erased = exact.type().erase();
    return new Invoker(
        exact.asType(erased),
        MethodHandle.class,
        target(Opcodes.INVOKEVIRTUAL, MethodHandle.class, "invokeExact", erased));
  }

  private static Invoker reference(Method method) {
    MethodHandle exact = unreflect(method);
    MethodType erased = exact.type().erase();
    Class<?> type = INTERFACES.computeIfAbsent(erased, Invoker::defineInterface);
    try {
      MethodHandles.Lookup host =
          MethodHandles.privateLookupIn(method.getDeclaringClass(), MethodHandles.lookup());
      Object reference =
          LambdaMetafactory.metafactory(
                  host, METHOD, MethodType.methodType(type), erased, exact, exact.type())
              .getTarget()
              .invoke();
      return new Invoker(reference, type, target(Opcodes.INVOKEINTERFACE, type, METHOD, erased));
    } catch (IllegalAccessException | LambdaConversionException refused) {
      return of(exact);
    } catch (Throwable thrown) {
      throw NonInlinedCalls.unchecked(thrown);
    }
  }

  private static MethodHandle unreflect(Method method) {
    try {
      return MethodHandles.lookup().unreflect(method).asFixedArity();
    } catch (IllegalAccessException e) {
      throw new LinkageError("cannot call " + method, e);
    }
  }

  private static Target target(int opcode, Class<?> owner, String name, MethodType type) {
    return new Target(
        opcode,
        Type.getInternalName(owner),
        name,
        type.toMethodDescriptorString(),
        owner.isInterface());
  }

  private static Class<?> defineInterface(MethodType erased) {
    String descriptor = erased.toMethodDescriptorString();
    String name =
        Type.getInternalName(Invoker.class)
            + descriptor.replace("java/lang/Object;", "").replaceAll("[()]", "_");
    ClassWriter writer = new ClassWriter(0);
    int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_ABSTRACT;
    writer.visit(Opcodes.V17, access | Opcodes.ACC_INTERFACE, name, null, "java/lang/Object", null);
    writer.visitMethod(access, METHOD, descriptor, null, null);
    try {
      return MethodHandles.lookup().defineClass(writer.toByteArray());
    } catch (IllegalAccessException e) {
      throw new LinkageError("cannot define a generated class", e);
    }
  }
}
