/** The game nodes beside those of gdx-ai. */
@NullMarked
package org.tickwood.bench.game;

import org.jspecify.annotations.NullMarked;
