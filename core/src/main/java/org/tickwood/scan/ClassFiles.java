package org.tickwood.scan;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads from a method's class file what reflection does not show. */
final class ClassFiles {
  private ClassFiles() {}

  /** Empty if the class file cannot be read. */
  static MethodNode codeOf(Method method, int options) {
    Class<?> owner = method.getDeclaringClass();
    String descriptor = Type.getMethodDescriptor(method);
    MethodNode code = new MethodNode(0, method.getName(), descriptor, null, null);
    ClassVisitor finder =
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String type, String signature, String[] exceptions) {
            return name.equals(method.getName()) && type.equals(descriptor) ? code : null;
          }
        };
    try (InputStream bytes =
        owner.getResourceAsStream("/" + Type.getInternalName(owner) + ".class")) {
      if (bytes != null) {
        new ClassReader(bytes).accept(finder, options | ClassReader.SKIP_FRAMES);
      }
    } catch (IOException | IllegalArgumentException unreadable) {
      code.instructions.clear();
    }
    return code;
  }

  /** The local variable in which a method finds one of its parameters. */
  static int slotOf(Method method, int parameter) {
    int slot = Modifier.isStatic(method.getModifiers()) ? 0 : 1;
    for (int i = 0; i < parameter; i++) {
      slot += Type.getType(method.getParameterTypes()[i]).getSize();
    }
    return slot;
  }

  /** The name that debug information gives. Maven and Gradle have javac write that by default. */
  static @Nullable String parameterName(Method method, int parameter) {
    MethodNode code = codeOf(method, 0);
    int slot = slotOf(method, parameter);
    for (LocalVariableNode local : code.localVariables) {
      if (local.index == slot && local.start.equals(code.instructions.getFirst())) {
        return local.name;
      }
    }
    return null;
  }
}
