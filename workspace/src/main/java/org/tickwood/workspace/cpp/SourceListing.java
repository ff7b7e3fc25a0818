package org.tickwood.workspace.cpp;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.tickwood.model.NodeModel;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.workspace.SettingsFinder;
import org.tickwood.workspace.Workspace;
import org.tickwood.xml.format.XmlRules;

/**
 * The node types that are registered in some files and folders.
 *
 * @param findings what could not be read there, and the faults of what is declared
 * @param failures what could not be opened inside the folders
 */
public record SourceListing(
    List<Entry> entries, List<Finding> findings, List<IOException> failures) {
  /** A node type, and its model with what comments and the settings declare. */
  public record Entry(CppNode node, NodeModel model) {}

  /**
   * Reads the paths, and the headers round them.
   *
   * @throws IOException if one of the paths does not exist
   */
  public static SourceListing of(List<Path> paths, SettingsFinder finder) throws IOException {
    Workspace workspace = new Workspace(paths, finder);
    Map<String, Entry> entries = new LinkedHashMap<>();
    Map<String, Finding> findings = new LinkedHashMap<>();
    Consumer<Finding> report = finding -> findings.putIfAbsent(finding.toString(), finding);
    for (Workspace.Project project : workspace.projects()) {
      SourceModels sources = project.sources();
      sources.nodes().notes().stream()
          .filter(note -> workspace.covers(note.span()))
          .forEach(report);
      for (CppNode node : sources.nodes().all()) {
        String key = node.span() + node.id();
        // A type is declared by the settings that are nearest to it.
        boolean isOwn = finder.of(Path.of(node.span().file())).equals(project.settings());
        if (workspace.covers(node.span()) && (isOwn || !entries.containsKey(key))) {
          entries.put(key, new Entry(node, sources.of(node, report)));
        }
      }
    }
    return new SourceListing(
        List.copyOf(entries.values()), List.copyOf(findings.values()), workspace.failures());
  }

  /** One model for each ID, in the order of the IDs. Of two that differ, the first is taken. */
  public Collection<NodeModel> palette(Consumer<Finding> notes) {
    Map<String, NodeModel> byId = new TreeMap<>();
    for (Entry entry : entries) {
      NodeModel model = entry.model();
      NodeModel first = byId.putIfAbsent(model.id(), model);
      if (first != null
          && (first.category() != model.category() || !first.ports().equals(model.ports()))) {
        notes.accept(
            XmlRules.MODEL
                .at(
                    model.span(),
                    Grade.NOTE,
                    "another node type is registered with the ID "
                        + model.id()
                        + " too, and a palette can hold only one of them")
                .with(List.of(new Finding.Remark(first.span(), "the palette gets this one")))
                .suggesting("write a palette for each package"));
      }
    }
    return byId.values();
  }
}
