/** The cost of a tick with trivial leaves, beside gdx-ai and BehaviorTree.CPP. */
@NullMarked
package org.tickwood.bench.tick;

import org.jspecify.annotations.NullMarked;
