package org.tickwood.source;

/** Replaces the text of a span. An empty span inserts. */
public record Edit(Span span, String replacement) {}
