package org.tickwood.cpp;

import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.eval.Value;
import org.tickwood.cpp.symbols.Type;
import org.tickwood.model.Category;
import org.tickwood.source.Span;

/**
 * One call that gives a node type its ID.
 *
 * @param type the class, unless a function was registered
 * @param category what the call itself says of the node's sort, if anything
 * @param tick the function, unless a class was registered
 * @param ports null if the class provides them
 */
record Registration(
    String id,
    Span span,
    @Nullable Type type,
    @Nullable Category category,
    Value tick,
    @Nullable Value ports) {}
