package org.tickwood.workspace.cpp;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.tickwood.source.Finding;
import org.tickwood.source.RuleInfo;

/** Reads node types from C++. The artifact {@code tickwood-cpp} provides this service. */
public interface CppReader {
  RuleInfo UNREAD =
      new RuleInfo(
          "unread-source",
          "Part of a C++ source cannot be understood without compiling it. As a result,"
              + " a node type has no model, or some of its ports are not known.");

  /** Describes a port of a library's base class, which some versions of the library lack. */
  String OF_A_LIBRARY = "A port of the library's base class";

  /** The registered node types, and a note for each thing that could not be read. */
  record Result(List<CppNode> nodes, List<Finding> notes) {
    public static final Result EMPTY = new Result(List.of(), List.of());
  }

  /**
   * Reads sources and headers. Bad content never throws.
   *
   * @param registering the files whose registrations count; the others only lend their classes
   */
  Result read(List<Path> files, Predicate<Path> registering);
}
