package org.tickwood.cli;

import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.source.Mode;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;
import picocli.CommandLine.Option;

/** The options of every command that reads trees. Use it as a {@code @Mixin}. */
public final class LoadOptions {
  @Option(
      names = "--compat",
      description = "Do as BehaviorTree.CPP does: refusals become findings.")
  private boolean compat;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "A file with node models or subtrees. May be repeated.")
  private List<Path> models = new ArrayList<>();

  @Option(
      names = "--nodes",
      paramLabel = "PATH",
      description =
          "A jar or class folder with NodePlugins or annotated methods. Its code is run. May be"
              + " repeated.")
  private List<Path> nodePaths = new ArrayList<>();

  public Mode mode() {
    return compat ? Mode.COMPAT : Mode.DEFAULT;
  }

  /** The files of {@code --model}, as given. */
  public List<Path> modelFiles() {
    return List.copyOf(models);
  }

  /** Reads the files of {@code --model}. */
  public List<Document> libraries() throws IOException {
    List<Document> libraries = new ArrayList<>();
    for (Path model : models) {
      libraries.add(XmlReader.read(model));
    }
    return libraries;
  }

  public boolean hasNodes() {
    return !nodePaths.isEmpty();
  }

  /** Registers the classes of {@code --nodes}, anew in each call. */
  public Nodes nodes() throws IOException {
    return code().nodes();
  }

  NodeLibraries code() throws IOException {
    return hasNodes() ? NodeLibraries.load(nodePaths) : NodeLibraries.none();
  }

  /** A loader with all three options applied. */
  public Loader loader() throws IOException {
    Loader loader = new Loader(nodes()).quiet().mode(mode());
    libraries().forEach(loader::library);
    return loader;
  }

  /** The path, if it is a file that can be read. Java's own complaint of a folder names none. */
  public static Path requireFile(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      throw new WrongCall("'" + path + "' is a folder, where a file is needed");
    }
    path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
    return path;
  }
}
