/** One agent's entries, in flat arrays, and the slots that say where each value lives. */
@NullMarked
package org.tickwood.engine.blackboard;

import org.jspecify.annotations.NullMarked;
