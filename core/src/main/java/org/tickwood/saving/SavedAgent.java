package org.tickwood.saving;

import org.tickwood.engine.state.TreeState;
import org.tickwood.engine.ticking.Context;

/**
 * One agent that is written to a file, or a new one that is filled from it.
 *
 * @param now the time on its clock, from which saved times count
 */
public record SavedAgent(TreeState tree, Context context, long now) {}
