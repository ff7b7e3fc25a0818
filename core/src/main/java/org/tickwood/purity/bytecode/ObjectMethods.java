package org.tickwood.purity.bytecode;

import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/** The calls that library code makes on any object in order to print, hash or compare it. */
final class ObjectMethods {
  private static final Callee TO_STRING =
      new Callee(Object.class, "toString", "()Ljava/lang/String;");
  private static final Callee HASH_CODE = new Callee(Object.class, "hashCode", "()I");
  private static final Callee EQUALS = new Callee(Object.class, "equals", "(Ljava/lang/Object;)Z");
  private static final Callee COMPARE_TO =
      new Callee(Comparable.class, "compareTo", "(Ljava/lang/Object;)I");
  private static final List<Callee> ALL = List.of(TO_STRING, HASH_CODE, EQUALS, COMPARE_TO);

  private final Analysis analysis;
  private final Set<List<?>> done = new HashSet<>();

  ObjectMethods(Analysis analysis) {
    this.analysis = analysis;
  }

  /** Whether it is one of these methods, whose unknown overrides are trusted only to read. */
  static boolean includes(Callee callee) {
    for (Callee method : ALL) {
      if (method.name().equals(callee.name()) && method.descriptor().equals(callee.descriptor())) {
        return true;
      }
    }
    return false;
  }

  void print(Site site, Value objects) {
    callOnEach(site, TO_STRING, objects);
  }

  void compare(Site site, Value objects) {
    callOnEach(site, HASH_CODE, objects);
    callOnEach(site, EQUALS, objects);
    callOnEach(site, COMPARE_TO, objects);
  }

  /** Looks for some objects among others, whose state their {@code equals} may read. */
  void equal(Site site, Value sought, Value among) {
    for (Ref ref : sought.refs) {
      if (ref.lambda == null && !analysis.library.describes(ref.type)) {
        analysis.call(site, Opcodes.INVOKEVIRTUAL, EQUALS, List.of(Value.of(ref), among));
      } else if (isContainer(ref.type) || isMutableClass(ref.type)) {
        compare(site, among);
      }
    }
  }

  private void callOnEach(Site site, Callee method, Value objects) {
    for (Ref ref : objects.refs) {
      if (ref.lambda != null
          || ref.type == String.class
          || !done.add(List.of(analysis.heap.pass(), method.name(), ref, site.guessed()))) {
        continue;
      }
      Value object = Value.of(ref);
      if (!analysis.library.describes(ref.type)) {
        if (method.owner().isAssignableFrom(ref.type)) {
          analysis.call(site, Opcodes.INVOKEVIRTUAL, method, List.of(object, object));
        }
      } else if (!analysis.library.isConstant(ref.type) || isContainer(ref.type)) {
        callOnEach(site, method, analysis.memory.getPart(site, object, Heap.ELEMENTS));
        callOnEach(site, method, analysis.memory.getPart(site, object, Heap.KEYS));
      }
    }
  }

  private boolean isMutableClass(Class<?> type) {
    return type != Object.class
        && !Modifier.isAbstract(type.getModifiers())
        && !analysis.library.isConstant(type);
  }

  private static boolean isContainer(Class<?> type) {
    return type == Optional.class
        || Collection.class.isAssignableFrom(type)
        || Map.class.isAssignableFrom(type);
  }
}
