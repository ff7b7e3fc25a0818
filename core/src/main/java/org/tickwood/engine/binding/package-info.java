/** Binds each node of a plan to its code, its ports and its state. */
@NullMarked
package org.tickwood.engine.binding;

import org.jspecify.annotations.NullMarked;
