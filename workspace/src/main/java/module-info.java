/** Finds a project's trees, models and settings, for the commands and for the test kit. */
module org.tickwood.workspace {
  requires transitive org.tickwood.core;
  requires com.fasterxml.jackson.core;

  exports org.tickwood.workspace;
}
