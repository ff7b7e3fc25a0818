package org.tickwood.tree;

import org.jspecify.annotations.Nullable;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.source.Span;

/**
 * One attribute of a node.
 *
 * @param value with entities decoded
 * @param span from the name to the closing quote
 * @param valueSpan between the quotes
 */
public record Attribute(String name, String value, Span span, Span valueSpan) {
  public Span nameSpan() {
    return new Span(
        span.source(), span.start(), Math.min(span.end(), span.start() + name.length()));
  }

  /** Whether the value is neither empty nor a key in any of the ways to write one. */
  public boolean isBare() {
    String text = value.strip();
    return !(text.isEmpty() || text.equals("=") || text.startsWith("{"));
  }

  /** The same with braces, if the model makes it an output that names its key without them. */
  public Attribute withOutputInBraces(@Nullable NodeModel model) {
    PortModel port = model == null ? null : model.port(name);
    boolean isOutput = port != null && port.direction() == PortModel.Direction.OUTPUT;
    return isOutput && isBare() ? withValue("{" + value + "}") : this;
  }

  /** Another value at the same place. */
  public Attribute withValue(String other) {
    return new Attribute(name, other, span, valueSpan);
  }
}
