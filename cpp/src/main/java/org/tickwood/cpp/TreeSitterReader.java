package org.tickwood.cpp;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.tickwood.cpp.symbols.Lookup;
import org.tickwood.cpp.symbols.Notes;
import org.tickwood.cpp.symbols.SourceSet;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.workspace.cpp.CppNode;
import org.tickwood.workspace.cpp.CppReader;

/**
 * Reads node types from C++ with tree-sitter. It compiles nothing, and needs no library's headers.
 */
public final class TreeSitterReader implements CppReader {
  public TreeSitterReader() {}

  @Override
  public Result read(List<Path> files, Predicate<Path> registering) {
    Notes notes = new Notes();
    List<CppNode> nodes = new ArrayList<>();
    List<Path> own = files.stream().filter(file -> !isOfTheEngine(file)).toList();
    try (SourceSet sources = new SourceSet(own, Registrations::mayBeIn, notes)) {
      Lookup lookup = new Lookup(sources);
      for (Registration each : new Registrations(sources, lookup, notes).find(registering)) {
        notes
            .attempt(each.span(), each.id(), new NodeDescription(each, lookup, notes)::read)
            .ifPresent(nodes::add);
      }
    } catch (LinkageError noParser) {
      Throwable cause = Objects.requireNonNullElse(noParser.getCause(), noParser);
      notes.add(
          new Span(new Source(own.get(0).toString(), ""), 0, 0),
          "no C++ is read, since the parser cannot be loaded on this machine: "
              + cause.getMessage());
    }
    return new Result(nodes, notes.all());
  }

  /** Workspaces often hold a copy of BehaviorTree.CPP, whose own nodes are built in. */
  private static boolean isOfTheEngine(Path file) {
    String path = "/" + file.toString().replace('\\', '/');
    return path.contains("/include/behaviortree_cpp/")
        || path.contains("/include/behaviortree_cpp_v3/")
        || path.endsWith("/src/bt_factory.cpp");
  }
}
