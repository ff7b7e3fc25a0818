/** The game nodes. Like a user's rules, they know only {@code node} and {@code model}. */
@NullMarked
package org.tickwood.game;

import org.jspecify.annotations.NullMarked;
