/** The releases of BehaviorTree.CPP and Nav2 that a robot may run, and how they differ. */
@NullMarked
package org.tickwood.version;

import org.jspecify.annotations.NullMarked;
