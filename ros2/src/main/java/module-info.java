/**
 * ROS 2 topics, services and actions. A module with message records must export or open their
 * package to this one, which reads and creates them.
 */
// The Fast DDS binding has no descriptor, and the digit in this name is no version.
@SuppressWarnings({"requires-automatic", "module"})
module org.tickwood.ros2 {
  requires transitive org.tickwood.core;
  requires ihmc.pub.sub;
  requires java.compiler;
  requires org.yaml.snakeyaml;

  exports org.tickwood.ros2;
  exports org.tickwood.ros2.builtin_interfaces.msg;
  exports org.tickwood.ros2.cdr;
  exports org.tickwood.ros2.geometry_msgs.msg;
  exports org.tickwood.ros2.sensor_msgs.msg;
  exports org.tickwood.ros2.std_msgs.msg;
  exports org.tickwood.ros2.std_srvs.srv;
  exports org.tickwood.ros2.transport;
}
