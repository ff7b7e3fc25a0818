package org.tickwood.workspace;

import java.io.IOException;
import java.nio.file.Path;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.source.Mode;
import org.tickwood.tree.Document;

/**
 * One tree file, opened as every command opens it.
 *
 * <pre>{@code
 * TreeFile file = TreeFile.open(Path.of("dock.xml"), nodes, new SettingsFinder());
 * Program program = file.loader().load(file.document());
 * }</pre>
 *
 * @param document the file and those that it includes, with the models of its C++ nodes
 * @param loader has the settings, their models and Nav2's, and logs no warnings
 */
public record TreeFile(Document document, Loader loader, Settings settings) {
  /**
   * Reads a tree, its settings, and the models that they name.
   *
   * @throws SettingsException if the settings file is at fault
   */
  public static TreeFile open(Path file, Nodes nodes, SettingsFinder finder) throws IOException {
    Settings settings = finder.of(file);
    Document read = settings.read(file);
    Document document = settings.sourcesOf(read).addTo(read, settings.libraries());
    return new TreeFile(document, settings.loader(nodes), settings);
  }

  public Mode mode() {
    return settings.mode();
  }
}
