/**
 * The parts of planning that the checker, the engine and the tools share, and that users do not
 * need.
 */
@NullMarked
package org.tickwood.plan.internal;

import org.jspecify.annotations.NullMarked;
