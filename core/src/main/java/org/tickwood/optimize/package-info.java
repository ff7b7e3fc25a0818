/** Rewrites tree files so that BehaviorTree.CPP, too, asks conditions less often. */
@NullMarked
package org.tickwood.optimize;

import org.jspecify.annotations.NullMarked;
