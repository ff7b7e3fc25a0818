package org.tickwood.purity.bytecode;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds classes, fields and methods as the JVM would, but initialises nothing. */
final class Classes {
  private final Map<Class<?>, @Nullable ClassNode> files = new HashMap<>();
  private final Map<Class<?>, List<Class<?>>> lineages = new HashMap<>();

  private final Map<MethodNode, @Nullable Flow> flows = new HashMap<>();
  private final Map<MethodNode, List<Fill>> fills = new HashMap<>();
  final FieldUses fieldUses = new FieldUses(this);
  private @Nullable Subtypes subtypes;

  static boolean isJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader == ClassLoader.getPlatformClassLoader() || type.isArray();
  }

  /** The packages that a type's authors own, as a path: {@code com/example/}, or {@code robot/}. */
  static String organisation(Class<?> type) {
    String name = type.getName();
    int end = name.indexOf('.');
    // A name of up to three letters is taken for the end of a domain.
    end = end <= 3 ? Math.max(end, name.indexOf('.', end + 1)) : end;
    return name.substring(0, end + 1).replace('.', '/');
  }

  /** The one method of an interface that lambdas implement; null for any other type. */
  static @Nullable Method functionalMethod(Class<?> type) {
    String name = type.getName();
    if (type == Comparator.class
        || type == Runnable.class
        || name.startsWith("java.util.function.")
        || name.startsWith("kotlin.jvm.functions.")
        || (!isJdk(type) && type.isAnnotationPresent(FunctionalInterface.class))) {
      for (Method method : type.getMethods()) {
        if (Modifier.isAbstract(method.getModifiers()) && !method.getName().equals("equals")) {
          return method;
        }
      }
    }
    return null;
  }

  static boolean isFunction(Class<?> type) {
    return type.isInterface() && functionalMethod(type) != null;
  }

  /** The access flags of a public method that a type inherits from the JDK. */
  static int accessOf(Callee callee) {
    for (Method method : callee.owner().getMethods()) {
      if (method.getName().equals(callee.name())
          && Type.getMethodDescriptor(method).equals(callee.descriptor())) {
        return method.getModifiers();
      }
    }
    return 0;
  }

  Subtypes subtypes() {
    subtypes = subtypes == null ? new Subtypes(this) : subtypes;
    return subtypes;
  }

  @Nullable Flow flow(Code code) {
    if (!flows.containsKey(code.method())) {
      flows.put(code.method(), Flow.of(code));
    }
    return flows.get(code.method());
  }

  List<Fill> fills(Code code) {
    List<Fill> found = fills.get(code.method());
    if (found == null) {
      found = Locations.mayTestAndSet(code.method()) ? FillFinder.fillsOf(this, code) : List.of();
      fills.put(code.method(), found);
    }
    return found;
  }

  /** The name without the package. Unlike the simple name, it is never empty. */
  static String shortName(Class<?> type) {
    String name = type.getTypeName();
    String local = name.substring(name.lastIndexOf('.') + 1);
    boolean anonymous = Character.isDigit(local.charAt(local.length() - 1));
    return anonymous ? local : local.replace('$', '.');
  }

  /** The class that code of {@code user} means by an internal name, or null if it is missing. */
  static @Nullable Class<?> load(Class<?> user, String internalName) {
    try {
      return Class.forName(internalName.replace('/', '.'), false, user.getClassLoader());
    } catch (ClassNotFoundException | LinkageError missing) {
      return null;
    }
  }

  /** A type, its superclasses, its interfaces from the nearest outward, and last {@code Object}. */
  List<Class<?>> lineage(Class<?> type) {
    List<Class<?>> lineage = lineages.get(type);
    if (lineage == null) {
      lineage = new ArrayList<>();
      for (Class<?> c = type; c != null && c != Object.class; c = c.getSuperclass()) {
        lineage.add(c);
      }
      Set<Class<?>> seen = new LinkedHashSet<>(lineage);
      for (int i = 0; i < lineage.size(); i++) {
        for (Class<?> implemented : lineage.get(i).getInterfaces()) {
          if (seen.add(implemented)) {
            lineage.add(implemented);
          }
        }
      }
      lineage.add(Object.class);
      lineages.put(type, lineage);
    }
    return lineage;
  }

  /** The class file, or null if there is none, as for a proxy, or it is too new to be read. */
  @Nullable ClassNode file(Class<?> type) {
    if (!files.containsKey(type)) {
      files.put(type, read(type));
    }
    return files.get(type);
  }

  private static @Nullable InputStream open(Class<?> type) {
    return type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class");
  }

  private static @Nullable ClassNode read(Class<?> type) {
    try (InputStream bytes = open(type)) {
      if (bytes == null) {
        return null;
      }
      ClassNode file = new ClassNode();
      new ClassReader(bytes.readAllBytes()).accept(file, ClassReader.SKIP_FRAMES);
      return file;
    } catch (IOException | IllegalArgumentException unreadable) {
      return null;
    }
  }

  /** The instruction at an offset in a method's bytecode. ASM's tree keeps no offsets. */
  static @Nullable AbstractInsnNode instructionAt(Code code, int offset) {
    List<Integer> offsets = new ArrayList<>();
    try (InputStream bytes = open(code.owner())) {
      if (bytes == null) {
        return null;
      }
      new ClassReader(bytes) {
        @Override
        protected void readBytecodeInstructionOffset(int next) {
          offsets.add(next);
        }
      }.accept(new OneMethod(code.method()), ClassReader.SKIP_FRAMES);
    } catch (IOException unreadable) {
      return null;
    }
    int wanted = offsets.indexOf(offset);
    int number = 0;
    for (AbstractInsnNode at : code.method().instructions) {
      if (at.getOpcode() >= 0 && number++ == wanted) {
        return at;
      }
    }
    return null;
  }

  /** Has a reader pass over the code of all methods but one. */
  private static final class OneMethod extends ClassVisitor {
    private final MethodNode wanted;

    OneMethod(MethodNode wanted) {
      super(Opcodes.ASM9);
      this.wanted = wanted;
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      return name.equals(wanted.name) && descriptor.equals(wanted.desc) ? new MethodNode() : null;
    }
  }

  /** The method, if the callee's owner itself declares it. */
  @Nullable Code declared(Callee callee) {
    ClassNode file = file(callee.owner());
    if (file != null) {
      for (MethodNode method : file.methods) {
        if (method.name.equals(callee.name()) && method.desc.equals(callee.descriptor())) {
          return new Code(callee.owner(), file.sourceFile, method);
        }
      }
    }
    return null;
  }

  /** The method that the callee's owner declares or inherits, unless it is the JDK's. */
  @Nullable Code resolve(Callee callee) {
    Code best = null;
    for (Class<?> type : lineage(callee.owner())) {
      Code code = isJdk(type) ? null : declared(callee.on(type));
      if (code == null) {
        continue;
      }
      if (type == callee.owner() || !type.isInterface()) {
        return code;
      }
      if (!code.is(Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)
          && (best == null || best.owner().isAssignableFrom(type))) {
        best = code;
      }
    }
    return best;
  }

  /** The first class, among those that a type is made of, whose code cannot be read. */
  @Nullable Class<?> unreadablePart(Class<?> type) {
    for (Class<?> part : lineage(type)) {
      if (!isJdk(part) && file(part) == null) {
        return part;
      }
    }
    return null;
  }

  /** Only its own nest can extend a class whose constructors are private, such as a singleton. */
  boolean mayHaveSubclasses(Class<?> type) {
    ClassNode file = type.isInterface() ? null : file(type);
    if (file == null) {
      return true;
    }
    for (MethodNode method : file.methods) {
      if (method.name.equals("<init>") && (method.access & Opcodes.ACC_PRIVATE) == 0) {
        return true;
      }
    }
    for (Class<?> member : type.getNestMembers()) {
      if (member.getSuperclass() == type) {
        return true;
      }
    }
    return false;
  }

  /** The field that an instruction in the code of {@code user} means. */
  @Nullable Field field(Class<?> user, FieldInsnNode access) {
    Class<?> owner = load(user, access.owner);
    return owner == null ? null : field(owner, access.name);
  }

  @Nullable Field field(Class<?> owner, String name) {
    for (Class<?> type : lineage(owner)) {
      try {
        return type.getDeclaredField(name);
      } catch (NoSuchFieldException inherited) {
        // The next supertype may declare it.
      } catch (LinkageError missingType) {
        return null;
      }
    }
    return null;
  }
}
