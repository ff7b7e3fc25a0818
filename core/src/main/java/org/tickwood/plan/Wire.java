package org.tickwood.plan;

import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.PortModel;
import org.tickwood.tree.Attribute;

/**
 * What one port of one node is connected to. With no key, literal or script, it is unwired.
 *
 * @param attribute null if the port was left out
 * @param key the key in braces; for a port that names a key, see {@link #named}
 * @param literal the stored form of its literal or default
 * @param named the key that the port names, where that is known at load
 */
public record Wire(
    PortModel port,
    ValueType type,
    @Nullable Attribute attribute,
    @Nullable Key key,
    @Nullable Object literal,
    @Nullable Key named,
    @Nullable PlannedScript script) {
  /** The literal as the tree or the port's default spells it; null if there is none. */
  public @Nullable String literalText() {
    if (literal == null || attribute == null) {
      return literal == null ? null : port.defaultValue();
    }
    boolean isFromKey = Attributes.keyIn(attribute.value(), port.name()) != null;
    return isFromKey ? literal.toString() : attribute.value();
  }
}
