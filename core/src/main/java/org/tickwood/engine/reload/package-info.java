/** Moves an agent from one context to another: to a new tree, or to a restored state. */
@NullMarked
package org.tickwood.engine.reload;

import org.jspecify.annotations.NullMarked;
