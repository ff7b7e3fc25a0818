package org.tickwood.tree;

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

  /** Another value at the same place. */
  public Attribute withValue(String other) {
    return new Attribute(name, other, span, valueSpan);
  }
}
