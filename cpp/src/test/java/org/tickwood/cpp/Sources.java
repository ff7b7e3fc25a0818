package org.tickwood.cpp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tickwood.source.Finding;
import org.tickwood.workspace.cpp.CppNode;
import org.tickwood.workspace.cpp.CppReader;

/** Writes C++ into a folder, and reads it back. */
record Sources(Path folder) {
  Sources with(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
    return this;
  }

  CppReader.Result read() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return new TreeSitterReader()
          .read(files.filter(Files::isRegularFile).sorted().toList(), file -> true);
    }
  }

  /** The node type N, which the given declarations must define. */
  CppNode node(String declarations) throws IOException {
    return with(
            "n.cpp", declarations + "\nBT_REGISTER_NODES(f) { f.registerNodeType<N>(\"N\"); }\n")
        .read()
        .nodes()
        .get(0);
  }

  static List<String> ids(CppReader.Result read) {
    return read.nodes().stream().map(CppNode::id).toList();
  }

  static List<String> notes(CppReader.Result read) {
    return read.notes().stream().map(Finding::message).toList();
  }
}
