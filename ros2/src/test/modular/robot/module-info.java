module robot {
  requires org.tickwood.ros2;

  opens robot to
      org.tickwood.core,
      org.tickwood.ros2;
}
