package org.tickwood.cpp.eval;

import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.syntax.Syntax;

/**
 * A change to a member or a static variable.
 *
 * @param value null if the new value depends on the old one
 * @param branch the innermost branch of an {@code if} round it
 * @param helper the function that it is in, unless following started there
 */
public record Write(
    String state,
    @Nullable Value value,
    Syntax where,
    @Nullable Syntax branch,
    @Nullable Syntax helper) {}
