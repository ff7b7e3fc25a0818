package org.tickwood.scan;

import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.kotlin.KotlinClass;
import org.tickwood.kotlin.KotlinReference;
import org.tickwood.node.Implementation;
import org.tickwood.plan.ValueTypes;

/** Registers what is marked as a node in the objects and classes that it is shown. */
public final class Scanner {
  /** Takes each node type that is found. */
  public interface Registry {
    void register(String id, Implementation code, @Nullable MethodNode method);
  }

  private final ValueTypes types;
  private final Registry registry;
  private final Set<Class<?>> scanned = new HashSet<>();

  /** The classes that may be reached twice: by themselves, and from the class that they are in. */
  private final Set<Class<?>> members = new HashSet<>();

  public Scanner(ValueTypes types, Registry registry) {
    this.types = types;
    this.registry = registry;
  }

  public boolean hasScanned(Class<?> type) {
    return scanned.contains(type);
  }

  /** Takes an object, a class, or Kotlin's reference to a class or a function. */
  public void scan(Object given) {
    KotlinReference reference = KotlinReference.of(given);
    Object owner = reference == null ? given : reference.owner();
    Class<?> own = owner instanceof Class<?> type ? type : owner.getClass();
    if (owner instanceof Class && !Marks.isAction(own)) {
      owner = Objects.requireNonNullElse(KotlinClass.objectOf(own), owner);
    }
    Marks marks = new Marks(own);
    if (reference != null && reference.function() != null) {
      scanFunction(marks, owner, reference.function());
    } else if (marks.isEmpty()) {
      throw new IllegalArgumentException(
          own.getName() + " has no method marked @AsCondition or @AsAction");
    } else {
      scanAll(marks, owner);
    }
  }

  private void scanFunction(Marks marks, Object owner, String name) {
    List<Method> named =
        marks.methods.stream().filter(it -> KotlinClass.nameInSource(it).equals(name)).toList();
    if (named.isEmpty()) {
      throw new IllegalArgumentException(name + " is not marked @AsCondition or @AsAction");
    }
    scanned.add(marks.type);
    named.forEach(method -> register(method, marks, owner));
  }

  private void scanAll(Marks marks, Object owner) {
    if (Marks.isCompanion(marks.type) && !members.add(marks.type)) {
      return;
    }
    if (Marks.isAction(marks.type)) {
      register(marks.type, null, !(owner instanceof Class));
    }
    scanned.addAll(marks.ancestry.types());
    marks.methods.forEach(method -> register(method, marks, owner));
    marks.actions.forEach(type -> register(type, owner instanceof Class ? null : owner, false));
    marks.companions.forEach(this::scan);
  }

  private void register(Method method, Marks marks, Object owner) {
    MethodNode node = new MethodNode(new Signature(method, marks.ancestry, types), owner);
    registry.register(MethodNode.idOf(method), node.implementation(), node);
  }

  private void register(Class<?> type, @Nullable Object outer, boolean isGivenAsObject) {
    ActionClass action = new ActionClass(type, types);
    if (isGivenAsObject) {
      throw new IllegalArgumentException(
          "each agent gets its own object of the action %s, so scan the class and not an object"
              .formatted(type.getSimpleName()));
    }
    if (ActionClass.isInner(type) || !members.contains(type)) {
      registry.register(ActionClass.idOf(type), action.implementation(outer), null);
      members.add(type);
      scanned.add(type);
    }
  }
}
