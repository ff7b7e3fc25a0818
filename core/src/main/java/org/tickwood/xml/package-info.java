/** Reads and writes BehaviorTree.CPP's XML files. Nothing here knows a node's Java code. */
@NullMarked
package org.tickwood.xml;

import org.jspecify.annotations.NullMarked;
