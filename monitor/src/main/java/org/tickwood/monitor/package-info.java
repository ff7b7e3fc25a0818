/**
 * Ways to see what a tree does. {@link org.tickwood.monitor.Monitor} attaches each to an instance.
 */
@NullMarked
package org.tickwood.monitor;

import org.jspecify.annotations.NullMarked;
