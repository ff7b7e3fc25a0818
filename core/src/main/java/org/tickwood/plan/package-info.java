/**
 * A tree with its subtrees expanded, its keys resolved and typed, and each node's reads and writes
 * known. The engine, the checker, the optimiser and the viewer all work from one {@link Plan}.
 */
@NullMarked
package org.tickwood.plan;

import org.jspecify.annotations.NullMarked;
