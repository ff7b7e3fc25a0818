/** BehaviorTree.CPP's monitor protocol, from both ends, and its {@code .btlog} files. */
@NullMarked
package org.tickwood.monitor.groot2;

import org.jspecify.annotations.NullMarked;
