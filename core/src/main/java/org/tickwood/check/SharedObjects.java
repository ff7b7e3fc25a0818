package org.tickwood.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tickwood.analysis.Citations;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.PlannedScript;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Sharing;
import org.tickwood.script.Expression;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds objects that one child of a Parallel could change under another without a write. */
public final class SharedObjects {
  public static final RuleInfo RULE =
      new RuleInfo(
          "shared-mutable-object",
          "Two children of a Parallel use the same mutable object. One can change it"
              + " without writing its key, so Tickwood cannot check for conflicts, and"
              + " `_isolation=\"snapshot\"` cannot hide the change from the other.");

  private final KeyIndex index;
  private final Consumer<Finding> report;
  private final Map<Key, Optional<String>> mutableTypes = new HashMap<>();

  SharedObjects(KeyIndex index, Consumer<Finding> report) {
    this.index = index;
    this.report = report;
  }

  void check(Sharing sharing) {
    boolean snapshot = sharing.parallel().isolation().isSnapshot();
    if (snapshot || !sharing.isConflict()) {
      mutableTypes
          .computeIfAbsent(sharing.key(), this::mutableType)
          .ifPresent(type -> report(sharing, type, snapshot));
    }
  }

  /** What the key may hold, as a message names it; empty if that cannot change. */
  private Optional<String> mutableType(Key key) {
    List<Access> accesses = index.accesses(key);
    List<ValueType> types =
        Stream.concat(Stream.of(key.type()), accesses.stream().map(Access::type)).toList();
    if (types.stream().allMatch(ValueType::isOpen) && reachesJavaUntyped(accesses)) {
      return Optional.of("which may be a mutable object of any class");
    }
    return types.stream()
        .filter(type -> type.isMutablePointer() || !type.isImmutable())
        .map(type -> "a mutable " + type)
        .findFirst();
  }

  /** A key that scripts alone write, with what they compute, is safe in any port. */
  private static boolean reachesJavaUntyped(List<Access> accesses) {
    List<Access> writes = accesses.stream().filter(Access::writes).toList();
    return (writes.isEmpty() || writes.stream().anyMatch(SharedObjects::mayStoreAnObject))
        && accesses.stream()
            .anyMatch(
                access ->
                    access.node().origin() == PlanNode.Origin.JAVA
                        && access.reads()
                        && access.script() == null
                        && access.type().equals(ValueType.ANY));
  }

  private static boolean mayStoreAnObject(Access write) {
    PlannedScript script = write.script();
    return script == null || script.script().statements().stream().anyMatch(SharedObjects::copies);
  }

  /** Operators give numbers and text, so only a key that is assigned as it is can be an object. */
  private static boolean copies(Expression expression) {
    return (expression instanceof Expression.Assignment assignment && isAKey(assignment.value()))
        || expression.operands().stream().anyMatch(SharedObjects::copies);
  }

  private static boolean isAKey(Expression value) {
    return value instanceof Expression.Name
        || (value instanceof Expression.Choice choice
            && (isAKey(choice.then()) || isAKey(choice.otherwise())));
  }

  private void report(Sharing sharing, String type, boolean snapshot) {
    String message =
        "%d children of %s share '%s', %s, so each sees at once what another does to it%s"
            .formatted(
                sharing.parts().size(),
                sharing.parallel(),
                sharing.name(),
                type,
                snapshot ? ", in spite of the snapshot" : "");
    report.accept(
        new Citations(sharing)
            .add(sharing.parts(), part -> List.of(part.example()))
            .in(RULE, snapshot ? Grade.REFUSED : Grade.WARNING, message)
            .suggesting(
                "use an immutable type, such as a record; give each child its own object; or, if"
                    + " objects of this class never change, say so with Nodes.immutable"));
  }
}
