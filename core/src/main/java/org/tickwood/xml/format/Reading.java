package org.tickwood.xml.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Category;
import org.tickwood.model.NodeModel;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.text.Nearest;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;

/** Gathers the trees and models of one file and its includes into a {@link Document}. */
public final class Reading {
  private static final int MOST_NESTED_INCLUDES = 64;
  static final List<String> SECTIONS = List.of("BehaviorTree", "TreeNodesModel", "include");

  private final RosPackages packages;
  private final BtcppVersion version;
  private final Map<String, Tree> trees = new LinkedHashMap<>();
  private final Map<String, NodeModel> models = new LinkedHashMap<>();
  private final Map<String, NodeModel> subtreeModels = new LinkedHashMap<>();
  private final List<Finding> findings = new ArrayList<>();
  private final Set<Path> open = new HashSet<>();
  private final Set<Path> included = new HashSet<>();
  private final List<Path> sought = new ArrayList<>();
  private int unnamedTrees;

  /** Of the file being read. One that gives no sign of its format has that of its includer. */
  private Format format = Format.UNKNOWN;

  public Reading(RosPackages packages, BtcppVersion version) {
    this.version = version;
    this.packages = packages;
  }

  public Document of(Path file) throws IOException {
    XmlFile content = XmlFile.read(file);
    if (Files.isRegularFile(file)) {
      open.add(file.toRealPath());
    }
    return document(content.source(), read(content));
  }

  public Document of(Source source) {
    return document(source, read(source, source.text().length() > XmlFile.MOST_BYTES));
  }

  /** The files that the includes read so far name, be they there or not. */
  public List<Path> includes() {
    return List.copyOf(sought);
  }

  private Document document(Source source, @Nullable String named) {
    String main = named == null && trees.size() == 1 ? trees.keySet().iterator().next() : named;
    return new Document(source, trees, models, subtreeModels, main, findings);
  }

  private @Nullable String read(XmlFile file) {
    if (!file.isTooLarge()) {
      file.damage().ifPresent(findings::add);
    }
    return read(file.source(), file.isTooLarge());
  }

  /** Gives the main tree, if this file alone decides it. */
  private @Nullable String read(Source source, boolean tooLarge) {
    if (tooLarge) {
      Span nothing = new Span(new Source(source.name(), ""), 0, 0);
      findings.add(RuleInfo.LIMIT.at(nothing, Grade.FATAL, "the file is larger than 32 MB"));
      return null;
    }
    List<Element> top;
    try {
      top = Markup.parse(source);
    } catch (Unreadable unreadable) {
      findings.add(unreadable.finding());
      return null;
    }
    Element first = top.get(0);
    if (top.size() > 1) {
      String message = "everything after the first element, <" + first.name() + ">, is ignored";
      Grade grade = first.name().equals("root") ? Grade.WARNING : Grade.FATAL;
      findings.add(
          XmlRules.STRUCTURE
              .at(top.get(1).span(), grade, message)
              .suggesting("put everything inside one <root>"));
    }
    new StrayText(findings).check(first);
    Format includer = format;
    FormatReading formats = new FormatReading(version, findings);
    format = formats.formatOf(first, includer);
    String main = top(formats.read(first, format));
    format = includer;
    return main;
  }

  private @Nullable String top(Element first) {
    if (first.name().equals("root")) {
      return root(first);
    }
    if (SECTIONS.contains(first.name())) {
      return root(new Element("root", List.of(), List.of(first), "", first.span(), first.extent()));
    }
    return bareNode(first);
  }

  private @Nullable String bareNode(Element element) {
    if (element.children().stream().anyMatch(child -> SECTIONS.contains(child.name()))) {
      fatal(
          element.span(),
          "the top element must be <root>, not <" + element.name() + ">",
          "rename it to <root>");
      return null;
    }
    TreeNode node = new TreeReader(findings, version, format).node(element);
    return node == null
        ? null
        : define(new Tree(nextUnnamedId(), node, element.span(), format.ofTrees()));
  }

  private @Nullable String root(Element root) {
    new StrayDeclarations(findings).checkRoot(root);
    for (Element include : root.children("include")) {
      include(include);
    }
    models(root.children("TreeNodesModel"));
    List<Element> own = root.children("BehaviorTree");
    String last = null;
    for (Element element : own) {
      last = tree(element, root.children().size() == 1);
    }
    for (Element other : root.children()) {
      if (!SECTIONS.contains(other.name())) {
        Nearest.to(other.name(), SECTIONS).ifPresent(meant -> misspelt(other, meant));
      }
    }
    Attribute main = root.attribute("main_tree_to_execute");
    return main != null && !main.value().isEmpty() ? main.value() : own.size() == 1 ? last : null;
  }

  private void misspelt(Element section, String meant) {
    findings.add(
        XmlRules.STRUCTURE
            .at(section.span(), Grade.WARNING, "<" + section.name() + "> is ignored")
            .suggesting("write <" + meant + ">"));
  }

  private @Nullable String tree(Element element, boolean alone) {
    String id = element.value("ID", "");
    if (id.isEmpty()) {
      id = nextUnnamedId();
      if (!alone && !version.has(Quirk.UNCHECKED_TREE_IDS)) {
        fatal(
            element.span(),
            "a <BehaviorTree> needs an ID, unless it is alone in <root>",
            "add ID=\"...\"");
      }
    }
    Tree tree = new TreeReader(findings, version, format).tree(id, element);
    return tree == null ? null : define(tree);
  }

  private String nextUnnamedId() {
    return "BehaviorTree_" + unnamedTrees++;
  }

  private String define(Tree tree) {
    boolean isFirstTaken = version.isVersion3();
    Tree earlier = isFirstTaken ? trees.putIfAbsent(tree.id(), tree) : trees.put(tree.id(), tree);
    if (earlier != null) {
      String fate = isFirstTaken ? "only this earlier one runs" : "this earlier one never runs";
      findings.add(
          XmlRules.DUPLICATE_TREE
              .at(tree.span(), Grade.REFUSED, "the tree " + tree.id() + " is defined twice")
              .with(List.of(new Finding.Remark(earlier.span(), fate)))
              .suggesting("rename or remove one of them"));
    }
    return tree.id();
  }

  private void models(List<Element> sections) {
    if (sections.size() > 1) {
      fatal(
          sections.get(1).span(),
          "a file may have only one <TreeNodesModel>",
          "move these entries into the first one");
    }
    ModelReader reader = new ModelReader(findings);
    for (Element section : sections) {
      for (Element entry : section.children()) {
        NodeModel model = reader.entry(entry);
        if (model != null && model.category() == Category.SUBTREE) {
          subtreeModels.put(model.id(), model);
        } else if (model != null) {
          NodeModel earlier = models.get(model.id());
          if (earlier != null) {
            Libraries.lostHabits(model, earlier).ifPresent(findings::add);
          }
          models.put(model.id(), earlier == null ? model : model.supplementedBy(earlier));
        }
      }
    }
  }

  private void include(Element include) {
    String path = include.value("path", "");
    if (path.isEmpty()) {
      cannotInclude(include, "<include> has no path");
      return;
    }
    try {
      Attribute rosPackage = include.attribute("ros_pkg");
      Path includer = Path.of(include.span().file());
      if (rosPackage == null || Path.of(path).isAbsolute()) {
        include(include, includer.resolveSibling(path));
        return;
      }
      Optional<Path> folder =
          packages
              .folderOf(rosPackage.value())
              .or(() -> SourcePackages.near(includer, rosPackage.value()));
      if (folder.isPresent()) {
        include(include, folder.get().resolve(path));
      } else {
        String message = "the ROS package " + rosPackage.value() + " was not found";
        findings.add(
            XmlRules.ROS_PACKAGE
                .at(rosPackage.span(), Grade.INCOMPLETE, message)
                .suggesting("source the setup file of the workspace that holds it"));
      }
    } catch (InvalidPathException invalid) {
      cannotInclude(include, path + " is not a path");
    }
  }

  private void include(Element include, Path file) {
    sought.add(file);
    if (!Files.isRegularFile(file)) {
      cannotInclude(include, "there is no file " + file + " to include");
      return;
    }
    try {
      Path real = file.toRealPath();
      if (open.contains(real)) {
        cannotInclude(include, file + " includes itself, directly or through other files");
      } else if (open.size() > MOST_NESTED_INCLUDES) {
        String message = "includes are nested more than " + MOST_NESTED_INCLUDES + " files deep";
        findings.add(RuleInfo.LIMIT.at(include.span(), Grade.FATAL, message));
      } else if (included.add(real)) {
        XmlFile content = XmlFile.read(tidy(file, real));
        open.add(real);
        read(content);
        open.remove(real);
      }
    } catch (IOException unreadable) {
      cannotInclude(include, "the file " + file + " cannot be read");
    }
  }

  /** Drops {@code ..} from a path, unless a symbolic link makes it matter. */
  private static Path tidy(Path file, Path real) throws IOException {
    Path tidy = file.normalize();
    return Files.exists(tidy) && Files.isSameFile(tidy, real) ? tidy : file;
  }

  private void cannotInclude(Element include, String message) {
    findings.add(XmlRules.INCLUDE.at(include.span(), Grade.FATAL, message));
  }

  private void fatal(Span span, String message, String suggestion) {
    findings.add(XmlRules.STRUCTURE.at(span, Grade.FATAL, message).suggesting(suggestion));
  }
}
