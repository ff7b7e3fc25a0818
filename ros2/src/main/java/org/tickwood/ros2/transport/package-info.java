/** Moves bytes between DDS endpoints. It knows nothing of ROS names, types or protocols. */
@NullMarked
package org.tickwood.ros2.transport;

import org.jspecify.annotations.NullMarked;
