/** Many game agents on one program, {@code examples/game/guard.xml}, in a crowd. */
@NullMarked
package org.tickwood.examples.game;

import org.jspecify.annotations.NullMarked;
