/**
 * The loader, the checker and the engine. A module with nodes must open their package to this one,
 * which calls their methods and reads their conditions' code.
 */
@SuppressWarnings("module") // The modules named below are built after this one.
module org.tickwood.core {
  requires transitive org.jspecify;
  requires eu.maveniverse.domtrip;
  requires org.objectweb.asm;
  requires org.objectweb.asm.tree.analysis;

  exports org.tickwood;
  exports org.tickwood.check to
      org.tickwood.monitor,
      org.tickwood.workspace;
  exports org.tickwood.event;
  exports org.tickwood.model;
  exports org.tickwood.nav2;
  exports org.tickwood.node;
  exports org.tickwood.plan;
  exports org.tickwood.profile;
  exports org.tickwood.prove to
      org.tickwood.workspace,
      org.tickwood.testkit;
  exports org.tickwood.purity;
  exports org.tickwood.source;
  exports org.tickwood.tree;
  exports org.tickwood.version;
  exports org.tickwood.xml;
}
