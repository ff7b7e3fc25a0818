/**
 * What ports and aspects know of a node while it is being bound: its slots, the Parallels around
 * it, and the settings.
 */
@NullMarked
package org.tickwood.engine.placement;

import org.jspecify.annotations.NullMarked;
