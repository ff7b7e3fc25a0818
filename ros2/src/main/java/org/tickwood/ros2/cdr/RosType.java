package org.tickwood.ros2.cdr;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A type as ROS spells it. On a record it names the message: {@code sensor_msgs/msg/BatteryState}.
 * On a component it says what the Java type cannot, which is a lack of sign, a fixed length or a
 * bound: {@code uint8}, {@code float64[36]}, {@code string<=16}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.RECORD_COMPONENT})
public @interface RosType {
  String value();
}
