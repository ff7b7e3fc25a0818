/**
 * The loader, the checker and the engine. A module with nodes must open their package to this one,
 * which calls their methods and reads their conditions' code.
 */
@SuppressWarnings("module") // The modules named below are built after this one.
module org.tickwood.core {
  requires transitive org.jspecify;
  requires com.fasterxml.jackson.core;
  requires eu.maveniverse.domtrip;
  requires org.objectweb.asm;
  requires org.objectweb.asm.tree.analysis;

  // What the manual names, and what its signatures need.
  exports org.tickwood;
  exports org.tickwood.event;
  exports org.tickwood.model;
  exports org.tickwood.node;
  exports org.tickwood.plan;
  exports org.tickwood.profile;
  exports org.tickwood.purity;
  exports org.tickwood.source;
  exports org.tickwood.tree;
  exports org.tickwood.version;
  exports org.tickwood.xml;

  // For Tickwood's other modules alone. These may change in any release.
  exports org.tickwood.attribute to
      org.tickwood.workspace;
  exports org.tickwood.check to
      org.tickwood.monitor,
      org.tickwood.workspace;
  exports org.tickwood.event.batch to
      org.tickwood.monitor;
  exports org.tickwood.nav2 to
      org.tickwood.monitor,
      org.tickwood.workspace;
  exports org.tickwood.plan.internal to
      org.tickwood.monitor,
      org.tickwood.testkit,
      org.tickwood.workspace;
  exports org.tickwood.prove to
      org.tickwood.monitor,
      org.tickwood.ros2,
      org.tickwood.testkit,
      org.tickwood.workspace;
  exports org.tickwood.text to
      org.tickwood.monitor,
      org.tickwood.ros2,
      org.tickwood.testkit,
      org.tickwood.workspace;
  exports org.tickwood.xml.format to
      org.tickwood.monitor,
      org.tickwood.testkit,
      org.tickwood.workspace;
}
