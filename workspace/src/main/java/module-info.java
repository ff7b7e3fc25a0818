/** Finds a project's trees, models and settings, for the commands and for the test kit. */
@SuppressWarnings("module") // The test kit is built after this module.
module org.tickwood.workspace {
  requires transitive org.tickwood.core;
  requires com.fasterxml.jackson.core;

  exports org.tickwood.workspace;
  exports org.tickwood.workspace.cpp;
  exports org.tickwood.workspace.proof to
      org.tickwood.testkit;

  uses org.tickwood.workspace.cpp.CppReader;
}
