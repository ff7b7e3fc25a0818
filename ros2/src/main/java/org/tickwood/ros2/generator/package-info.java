/** Turns .msg, .srv and .action files into Java records. */
@NullMarked
package org.tickwood.ros2.generator;

import org.jspecify.annotations.NullMarked;
