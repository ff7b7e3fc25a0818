/** Generated from std_srvs/srv. */
@NullMarked
package org.tickwood.ros2.std_srvs.srv;

import org.jspecify.annotations.NullMarked;
