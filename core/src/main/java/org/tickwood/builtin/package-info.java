/** BehaviorTree.CPP's built-in nodes, and the two aggregates. Each rule is written here once. */
@NullMarked
package org.tickwood.builtin;

import org.jspecify.annotations.NullMarked;
