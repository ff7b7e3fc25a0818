package org.tickwood.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.KeyIndex;
import org.tickwood.plan.Sharing;
import org.tickwood.plan.ValueType;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds objects that one child of a Parallel could change under another without a write. */
public final class SharedObjects {
  public static final RuleInfo RULE =
      new RuleInfo(
          "shared-mutable-object",
          "Two children of a Parallel hold one mutable object. A change to it is no write of its"
              + " key, so it cannot be checked, and a snapshot cannot hide it.");

  /** C++ copies values in and out of its blackboard, but not what these point to. */
  private static final Pattern POINTER = Pattern.compile("shared_ptr|SharedPtr|SharedQueue|\\*");

  private static final Pattern CONSTANT = Pattern.compile("\\bconst\\b|ConstSharedPtr");

  private final KeyIndex index;
  private final Consumer<Finding> report;
  private final Map<Key, Optional<ValueType>> mutableTypes = new HashMap<>();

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

  private Optional<ValueType> mutableType(Key key) {
    return Stream.concat(Stream.of(key.type()), index.accesses(key).stream().map(Access::type))
        .filter(SharedObjects::isMutable)
        .findFirst();
  }

  private static boolean isMutable(ValueType type) {
    return type.form() == ValueType.Form.OPAQUE
        ? POINTER.matcher(type.name()).find() && !CONSTANT.matcher(type.name()).find()
        : !type.isImmutable();
  }

  private void report(Sharing sharing, ValueType type, boolean snapshot) {
    String message =
        "%d children of %s share '%s', a mutable %s, so each sees at once what another does to it%s"
            .formatted(
                sharing.parts().size(),
                sharing.parallel(),
                sharing.name(),
                type,
                snapshot ? ", in spite of the snapshot" : "");
    report.accept(
        new Cited(sharing)
            .add(sharing.parts(), part -> List.of(part.example()))
            .in(RULE, snapshot ? Grade.REFUSED : Grade.WARNING, message)
            .suggesting(
                "use an immutable type, such as a record; give each child its own object; or, if"
                    + " objects of this class never change, say so with Nodes.immutable"));
  }
}
