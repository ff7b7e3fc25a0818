/**
 * What users write nodes with.
 *
 * <p>A node type is a function that declares its ports and returns its behaviour. The engine calls
 * it once to learn the ports, and then once for each place where a tree uses the node:
 *
 * <pre>{@code
 * nodes.condition("IsBatteryOK", ports -> {
 *   DoubleInput level = ports.inputDouble("level");
 *   return view -> level.get(view) > 20;
 * });
 * }</pre>
 */
@NullMarked
package org.tickwood.node;

import org.jspecify.annotations.NullMarked;
