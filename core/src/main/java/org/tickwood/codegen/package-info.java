/**
 * Generates the skeleton of a tree as hidden classes: calls to its leaves, rules and aspects, which
 * sit in {@code static final} fields, and the jumps between them. It knows no node's meaning.
 */
@NullMarked
package org.tickwood.codegen;

import org.jspecify.annotations.NullMarked;
