package org.tickwood.purity.bytecode;

import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.tickwood.purity.Effect;

/** The types and methods that users have declared to be effects. */
final class EffectMarks {
  private static final String ANNOTATION = Type.getDescriptor(Effect.class);

  private final Classes classes;
  private final Set<Class<?>> types = new HashSet<>();
  private final Set<List<?>> methods = new HashSet<>();

  EffectMarks(Classes classes) {
    this.classes = classes;
  }

  void add(Class<?> type) {
    types.add(type);
  }

  void add(Class<?> type, String methodName) {
    for (Class<?> part : classes.lineage(type)) {
      for (Method method : part.getDeclaredMethods()) {
        if (method.getName().equals(methodName)) {
          methods.add(List.of(type, methodName));
          return;
        }
      }
    }
    throw new IllegalArgumentException(type.getName() + " has no method named " + methodName);
  }

  boolean covers(Callee callee) {
    if (types.isEmpty() && methods.isEmpty() && Classes.isJdk(callee.owner())) {
      return false;
    }
    // Printing a publisher, or writing a condition inside its class, is no effect.
    boolean ordinary = !ObjectMethods.includes(callee) && !callee.isLambdaBody();
    for (Class<?> type : classes.lineage(callee.owner())) {
      if ((ordinary && isMarked(type)) || isMarked(callee.on(type))) {
        return true;
      }
    }
    return false;
  }

  private boolean isMarked(Class<?> type) {
    ClassNode file = Classes.isJdk(type) ? null : classes.file(type);
    return types.contains(type) || (file != null && hasMark(file.visibleAnnotations));
  }

  private boolean isMarked(Callee callee) {
    Code code = Classes.isJdk(callee.owner()) ? null : classes.declared(callee);
    return (!methods.isEmpty() && methods.contains(List.of(callee.owner(), callee.name())))
        || (code != null && hasMark(code.method().visibleAnnotations));
  }

  private static boolean hasMark(@Nullable List<AnnotationNode> annotations) {
    if (annotations != null) {
      for (AnnotationNode annotation : annotations) {
        if (annotation.desc.equals(ANNOTATION)) {
          return true;
        }
      }
    }
    return false;
  }
}
