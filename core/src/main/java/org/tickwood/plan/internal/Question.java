package org.tickwood.plan.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.tickwood.attribute.Attributes;
import org.tickwood.plan.Access;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;
import org.tickwood.tree.Attribute;

/** Tells whether two uses of a condition ask the same thing. */
public final class Question {
  private Question() {}

  /** Equal for uses of one node type with the same literals, entries and members. */
  public static List<Object> of(PlanNode condition) {
    List<Object> parts = new ArrayList<>();
    parts.add(condition.model().id());
    for (Wire wire : condition.wires()) {
      Attribute given = wire.attribute();
      String text = given == null ? wire.port().defaultValue() : given.value();
      if (wire.key() == null && text != null) {
        parts.add(wire.port().name() + "=" + text.strip());
      }
    }
    for (Access input :
        condition.accesses().isEmpty() ? List.<Access>of() : Reuse.inputs(condition)) {
      if (!input.via().equals(Attributes.CACHE_ON)) {
        parts.add(input.via());
        parts.add(Objects.requireNonNullElse(input.key(), input));
      }
    }
    // A pre-condition may answer in a member's place, so such a member is like no other.
    condition
        .children()
        .forEach(member -> parts.add(member.hooks().isEmpty() ? of(member) : member));
    return parts;
  }
}
