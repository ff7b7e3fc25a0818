/** Scenarios and assertions for testing trees and conditions. */
module org.tickwood.testkit {
  requires transitive org.tickwood.core;
  requires transitive org.tickwood.workspace;
  requires transitive com.fasterxml.jackson.core;

  exports org.tickwood.testkit;
  exports org.tickwood.testkit.scenario;
}
