/** Many game agents on one program, {@code examples/game/guard.xml}, over all cores. */
@NullMarked
package org.tickwood.examples.game;

import org.jspecify.annotations.NullMarked;
