package org.tickwood.purity.bytecode;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/** The calls that library code makes on any object in order to print, compare or go through it. */
final class ObjectMethods {
  private static final Callee TO_STRING =
      new Callee(Object.class, "toString", "()Ljava/lang/String;");
  private static final Callee HASH_CODE = new Callee(Object.class, "hashCode", "()I");
  private static final Callee EQUALS = new Callee(Object.class, "equals", "(Ljava/lang/Object;)Z");
  private static final Callee COMPARE_TO =
      new Callee(Comparable.class, "compareTo", "(Ljava/lang/Object;)I");
  private static final Callee ITERATOR =
      new Callee(Iterable.class, "iterator", "()Ljava/util/Iterator;");
  private static final Callee HAS_NEXT = new Callee(Iterator.class, "hasNext", "()Z");
  private static final Callee NEXT = new Callee(Iterator.class, "next", "()Ljava/lang/Object;");
  private static final Callee SIZE = new Callee(Collection.class, "size", "()I");
  private static final Callee GET = new Callee(List.class, "get", "(I)Ljava/lang/Object;");
  private static final List<Callee> ALL = List.of(TO_STRING, HASH_CODE, EQUALS, COMPARE_TO);

  private final Analysis analysis;
  private final Set<List<?>> done = new HashSet<>();

  private final Set<List<?>> asking = new HashSet<>();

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

  /** The elements of a collection whose class is not the JDK's, as its own code gives them. */
  Value elements(Site site, Ref collection) {
    Value object = Value.of(collection);
    Value elements = Value.NONE;
    if (overrides(collection, SIZE)) {
      ask(site, SIZE, List.of(object));
    }
    if (overrides(collection, GET)) {
      elements = ask(site, GET, List.of(object, Value.NONE));
    }
    if (collection.lambda != null
        || overrides(collection, ITERATOR)
        || !(collection.exact || List.class.isAssignableFrom(collection.type))) {
      List<Value> iterator = List.of(ask(site, ITERATOR, List.of(object)));
      ask(site, HAS_NEXT, iterator);
      elements = elements.or(ask(site, NEXT, iterator));
    }
    return elements;
  }

  private boolean overrides(Ref object, Callee method) {
    return method.owner().isAssignableFrom(object.type)
        && analysis.classes.resolve(method.on(object.type)) != null;
  }

  /** A class that inherits the method from the JDK would be asked again, without end. */
  private Value ask(Site site, Callee method, List<Value> operands) {
    List<?> question = Arrays.asList(site.instruction(), method.name(), operands);
    if (!asking.add(question)) {
      return Value.NONE;
    }
    Value answer = analysis.call(site.deeper(), Opcodes.INVOKEINTERFACE, method, operands);
    asking.remove(question);
    return answer;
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
