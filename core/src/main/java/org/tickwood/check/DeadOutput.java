package org.tickwood.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.tickwood.analysis.KeyReads;
import org.tickwood.analysis.StoredValues;
import org.tickwood.analysis.ValueSort;
import org.tickwood.attribute.Attributes;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.plan.ValueType;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;
import org.tickwood.text.Words;

/** Finds the output that was meant to feed a node which reads a key that nothing writes. */
public final class DeadOutput {
  public static final RuleInfo RULE =
      new RuleInfo(
          "dead-output",
          "A node writes a key that nothing reads, and a later node reads a key that"
              + " nothing writes. Most likely one of the two keys was renamed, or a subtree"
              + " does not remap its result to its caller.");

  /** How many nodes before a read are near it. */
  private static final int NEAR = 4;

  private final Plan plan;
  private final StoredValues stores;

  /** The unread writes to subtrees' own keys, by the key that a remap would join each to. */
  private final Map<Key, Access> trapped = new HashMap<>();

  DeadOutput(Plan plan, StoredValues stores) {
    this.plan = plan;
    this.stores = stores;
    for (Access access : plan.root().subtreeAccesses()) {
      Key key = access.key();
      Scope outer = key == null ? null : key.scope().parent();
      if (key != null
          && outer != null
          && !stores.isRead(key)
          && Attributes.isPortName(key.name())) {
        trapped.putIfAbsent(outer.resolve(key.name()), access);
      }
    }
  }

  Optional<Finding> at(Access need) {
    Access inside = trapped.get(need.key());
    if (inside != null && inside.node().uid() < need.node().uid()) {
      return Optional.of(notPassedOut(inside, need));
    }
    List<Access> outputs = new ArrayList<>();
    for (int uid = need.node().uid() - 1; uid >= Math.max(1, need.node().uid() - NEAR); uid--) {
      plan.node(uid).accesses().stream()
          .filter(output -> mayBeFor(output, need))
          .forEach(outputs::add);
    }
    return outputs.stream()
        .filter(output -> resembles(output, need))
        .findFirst()
        .map(output -> misnamed(output, need, Grade.WARNING))
        .or(() -> outputs.stream().findFirst().map(output -> misnamed(output, need, Grade.NOTE)));
  }

  private boolean mayBeFor(Access output, Access need) {
    ValueType given = output.type();
    ValueType taken = need.type();
    return KeyReads.produces(output)
        && !stores.isRead(Objects.requireNonNull(output.key()))
        && output.node().written().attribute(output.via()) != null
        && output.node().scope().equals(need.node().scope())
        && (given.equals(taken)
            || given.equals(ValueType.ANY)
            || taken.equals(ValueType.ANY)
            || (ValueSort.ofType(given).isNumber() && ValueSort.ofType(taken).isNumber()));
  }

  /** The host may read the one and write the other, so more than nearness must speak for it. */
  private static boolean resembles(Access output, Access need) {
    return need.via().equals(output.via())
        || (output.type().equals(need.type()) && need.type().form() == ValueType.Form.OPAQUE)
        || endAlike(Words.of(output.name()), Words.of(need.name()));
  }

  /** The last word says what a value is, as in {@code goal_pose} and {@code target_pose}. */
  private static boolean endAlike(List<String> first, List<String> second) {
    return !first.isEmpty()
        && !second.isEmpty()
        && (first.get(first.size() - 1).equals(second.get(second.size() - 1))
            || first.containsAll(second)
            || second.containsAll(first));
  }

  private static Finding misnamed(Access output, Access need, Grade grade) {
    String message =
        ("%2$s writes '%1$s', which nothing reads, and then %3$s reads '%4$s', which"
                + " nothing writes")
            .formatted(output.name(), output.node(), need.node(), need.name());
    return finding(output.span(), grade, message, output, need)
        .suggesting(
            "if they are meant to be the same value, use one key for both. If your"
                + " application sets '"
                + need.name()
                + "', list it under \"host_keys\" in .tickwood.json");
  }

  private static Finding notPassedOut(Access output, Access need) {
    Key key = Objects.requireNonNull(output.key());
    PlanNode owner = Objects.requireNonNull(key.scope().owner());
    String message =
        ("%s writes '%s' only to its own blackboard, where nothing reads it, and then"
                + " %s reads a '%s' that nothing writes")
            .formatted(owner, key.name(), need.node(), need.name());
    return finding(owner.span(), Grade.WARNING, message, output, need)
        .suggesting(
            "remap the key by adding %1$s=\"{%1$s}\" to the SubTree tag".formatted(key.name()));
  }

  private static Finding finding(
      Span span, Grade grade, String message, Access output, Access need) {
    return RULE.at(span, grade, message)
        .about(output.name())
        .with(
            Stream.of(
                    new Finding.Remark(output.span(), "written here"),
                    new Finding.Remark(need.span(), "read here"))
                .filter(remark -> !remark.span().equals(span))
                .toList());
  }
}
