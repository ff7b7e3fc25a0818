/** Generated from builtin_interfaces/msg. */
@NullMarked
package org.tickwood.ros2.builtin_interfaces.msg;

import org.jspecify.annotations.NullMarked;
