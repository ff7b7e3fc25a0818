package org.tickwood.workspace.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tickwood.check.LostDeclaration;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.ValueTypes;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;
import org.tickwood.tree.Document;
import org.tickwood.workspace.Workspace;
import org.tickwood.workspace.cpp.CppNode;
import org.tickwood.workspace.cpp.CppNodes;
import org.tickwood.workspace.cpp.CppReader;

/** Finds palettes that disagree with the C++, or with each other. */
final class Drift {
  static final RuleInfo RULE =
      new RuleInfo(
          "model-drift",
          "A palette (a file with a `<TreeNodesModel>`) disagrees with the C++ sources"
              + " or with another palette. They differ on whether a node is an action or a"
              + " condition, or on the name, direction, type or default of a port. An editor"
              + " such as Groot2 then offers what the robot does not have.");

  private static final int MOST_NAMED = 4;

  private record Difference(String text, boolean misleads) {}

  private record Drifted(NodeModel entry, NodeModel other, List<Difference> differences) {
    boolean misleads() {
      return differences.stream().anyMatch(Difference::misleads);
    }

    String text() {
      return entry.id()
          + " "
          + differences.stream()
              .limit(MOST_NAMED)
              .map(Difference::text)
              .collect(Collectors.joining("; it "))
          + (differences.size() > MOST_NAMED
              ? "; and " + (differences.size() - MOST_NAMED) + " more"
              : "");
    }
  }

  private final ValueTypes types = new ValueTypes();
  private final CppNodes sources;

  private Drift(CppNodes sources) {
    this.sources = sources;
  }

  /** One finding for each file that has drifted, since one export mends all of its entries. */
  static List<Finding> in(Workspace.Project project) {
    Drift drift = new Drift(project.sources().nodes());
    Map<Path, List<Drifted>> byFile = new LinkedHashMap<>();
    Map<String, List<NodeModel>> inPalettes = new HashMap<>();
    Set<Path> withTrees =
        project.files().stream()
            .flatMap(file -> file.trees().values().stream())
            .map(tree -> Workspace.place(tree.span().source()))
            .collect(Collectors.toSet());
    Set<List<Object>> seen = new HashSet<>();
    for (Document file :
        Stream.concat(project.libraries().stream(), project.files().stream()).toList()) {
      for (NodeModel entry : file.models().values()) {
        Path place = Workspace.place(entry.span().source());
        if (!entry.span().equals(Span.NOWHERE)
            && seen.add(List.of(place, entry.id()))
            && !isOnlyDeclarations(entry)) {
          List<NodeModel> earlier =
              file.trees().isEmpty()
                  ? inPalettes.computeIfAbsent(entry.id(), id -> new ArrayList<>())
                  : new ArrayList<>();
          drift
              .of(entry, earlier)
              .filter(it -> !it.differences().isEmpty())
              .ifPresent(it -> byFile.computeIfAbsent(place, first -> new ArrayList<>()).add(it));
          earlier.add(entry);
        }
      }
    }
    List<Finding> findings = new ArrayList<>();
    List<Drifted> copies = new ArrayList<>();
    byFile.forEach(
        (file, entries) -> {
          if (withTrees.contains(file)) {
            copies.addAll(entries);
          } else {
            findings.add(report(entries, false));
          }
        });
    if (!copies.isEmpty()) {
      findings.add(report(copies, true));
    }
    return findings;
  }

  /** An entry without ports may be there only to give a kind or habits. */
  private static boolean isOnlyDeclarations(NodeModel entry) {
    return entry.ports().isEmpty() && LostDeclaration.declaresAnything(entry);
  }

  private Optional<Drifted> of(NodeModel entry, List<NodeModel> earlier) {
    Function<CppNode, Drifted> against =
        node ->
            new Drifted(
                entry, node.model(), compare(entry, node.model(), node.hasAllPorts(), true));
    Optional<CppNode> code =
        sources
            .candidates(
                entry.id(), entry.span(), node -> against.apply(node).differences().isEmpty())
            .findFirst();
    if (code.isPresent()) {
      return code.filter(
              node -> sources.isInPackageOf(entry.span(), node) || sharePorts(entry, node.model()))
          .map(against);
    }
    return earlier.stream()
        .filter(other -> sharePorts(entry, other) || folderOf(entry).equals(folderOf(other)))
        .findFirst()
        .map(other -> new Drifted(entry, other, compare(entry, other, true, false)));
  }

  private static Path folderOf(NodeModel entry) {
    return Workspace.place(entry.span().source()).resolveSibling("");
  }

  /** Two packages may well mean different nodes by one ID. */
  private static boolean sharePorts(NodeModel first, NodeModel second) {
    return first.ports().stream().anyMatch(port -> second.port(port.name()) != null)
        || (first.ports().isEmpty() && second.ports().isEmpty());
  }

  private List<Difference> compare(
      NodeModel entry, NodeModel other, boolean isWhole, boolean isCode) {
    String there = isCode ? "the C++" : "the other palette";
    List<Difference> differences = new ArrayList<>();
    if (entry.category() != other.category()
        && (entry.kind() == Kind.UNSPECIFIED || !other.category().isLeaf())) {
      differences.add(
          new Difference(
              "is <%s>, but <%s> in %s"
                  .formatted(entry.category().tag(), other.category().tag(), there),
              isCode && entry.category().isLeaf() != other.category().isLeaf()));
    }
    for (PortModel port : entry.ports()) {
      PortModel real = other.port(port.name());
      if (real != null) {
        compare(port, real)
            .ifPresent(
                it ->
                    differences.add(
                        new Difference(
                            "has '" + port.name() + "' " + it + " in " + there,
                            port.direction() != real.direction())));
      } else if (isWhole) {
        differences.add(
            new Difference("has '" + port.name() + "', which " + there + " lacks", isCode));
      }
    }
    other.ports().stream()
        .filter(port -> entry.port(port.name()) == null && !isOfALibrary(port))
        .forEach(
            port ->
                differences.add(
                    new Difference("lacks '" + port.name() + "', which " + there + " has", false)));
    return differences;
  }

  /** The ports of a library's base class vary by its version, which is not known. */
  private static boolean isOfALibrary(PortModel port) {
    return port.description().equals(CppReader.OF_A_LIBRARY);
  }

  private Optional<String> compare(PortModel port, PortModel other) {
    if (port.direction() != other.direction()) {
      return Optional.of(as(port.direction(), other.direction()).toLowerCase(Locale.ROOT));
    }
    ValueType type = types.named(port.type());
    ValueType otherType = types.named(other.type());
    // Other types have too many spellings to be compared.
    if (!type.isOpen() && !otherType.isOpen() && !type.equals(otherType)) {
      return Optional.of(as(type, otherType));
    }
    // Palettes that are written by hand often quote a text as C++ does.
    String preset =
        port.defaultValue() == null ? null : port.defaultValue().replaceFirst("^\"(.*)\"$", "$1");
    String otherPreset = other.defaultValue();
    boolean differs =
        preset != null
            && otherPreset != null
            && !preset.isEmpty()
            && !preset.equals(otherPreset)
            && !preset.startsWith("{")
            && !otherType.isOpen()
            && !Objects.equals(otherType.parse(preset), otherType.parse(otherPreset));
    return differs
        ? Optional.of("with the default '" + preset + "', but '" + otherPreset + "'")
        : Optional.empty();
  }

  private static String as(Object here, Object there) {
    return "as " + here + ", but as " + there;
  }

  /** Editors copy entries into each file of trees, and all those copies get one note. */
  private static Finding report(List<Drifted> entries, boolean isCopy) {
    entries.sort(Comparator.comparing(it -> !it.misleads()));
    Drifted first = entries.get(0);
    List<Finding.Remark> remarks =
        new ArrayList<>(List.of(new Finding.Remark(first.other().span(), "compared with this")));
    Set<String> said = new HashSet<>();
    entries.stream()
        .filter(it -> said.add(it.text()))
        .skip(1)
        .forEachOrdered(it -> remarks.add(new Finding.Remark(it.entry().span(), it.text())));
    String others =
        entries.size() == 1
            ? ""
            : " ("
                + entries.size()
                + " entries "
                + (isCopy ? "in files of trees" : "of this file")
                + " differ)";
    return RULE.at(
            first.entry().span(),
            first.misleads() && !isCopy ? Grade.WARNING : Grade.NOTE,
            "the <TreeNodesModel> entry of " + first.text() + others)
        .with(remarks)
        .suggesting(
            "keep one palette, and generate it from the C++ sources with 'tickwood models'");
  }
}
