/** One agent's state as named values, which saving and reloading both work with. */
@NullMarked
package org.tickwood.engine.state;

import org.jspecify.annotations.NullMarked;
