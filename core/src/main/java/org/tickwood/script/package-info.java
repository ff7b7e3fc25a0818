/** The syntax of BehaviorTree.CPP's script language. Evaluation belongs to the runtime. */
@NullMarked
package org.tickwood.script;

import org.jspecify.annotations.NullMarked;
