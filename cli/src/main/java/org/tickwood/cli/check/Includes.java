package org.tickwood.cli.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tickwood.plan.internal.Catalog;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Source;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.version.BtcppVersion;
import org.tickwood.workspace.Workspace;
import org.tickwood.xml.XmlReader;
import org.tickwood.xml.format.Migration;
import org.tickwood.xml.format.XmlRules;

/** Migrates files whose includes, if they show no sign of a format, have that of their includer. */
final class Includes {
  private final Workspace workspace;
  private final Set<Path> readAs3 = new HashSet<>();
  private final Set<Path> readAs4 = new HashSet<>();
  private final Map<Path, Tree.Format> formats = new HashMap<>();
  private final Set<Path> leftOut = new HashSet<>();

  Includes(Workspace workspace) {
    this.workspace = workspace;
    Set<Path> included = new HashSet<>();
    for (Document file : workspace.files()) {
      includedTrees(file).forEach(tree -> included.add(placeOf(tree)));
    }
    for (Document file : workspace.files()) {
      // How a file in the middle reads its includes when taken alone does not count.
      if (!included.contains(Workspace.place(file.source()))) {
        for (Tree tree : includedTrees(file)) {
          (tree.isFormat3() ? readAs3 : readAs4).add(placeOf(tree));
          formats.merge(placeOf(tree), tree.format(), (a, b) -> b == Tree.Format.FOUR ? b : a);
        }
      }
    }
  }

  Migration migrate(Document file, Catalog catalog) {
    BtcppVersion version = workspace.projectOf(file).settings().versions().btcpp();
    Tree.Format ofIncluder = formats.get(Workspace.place(file.source()));
    return ofIncluder == null
        ? Migration.of(file.source(), catalog::model, version)
        : Migration.ofIncluded(file.source(), catalog::model, version, ofIncluder);
  }

  /** Notes that a file of the workspace stays as it is. */
  void leaveOut(Document file) {
    leftOut.add(Workspace.place(file.source()));
  }

  /** The files whose meaning would change, for one of their includers, if this were written. */
  List<Finding> harmOf(Migration migration, Document file, Catalog catalog, Grade grade) {
    if (!migration.changesText()) {
      return List.of();
    }
    List<Finding> harm = new ArrayList<>();
    Set<Path> seen = new HashSet<>();
    for (Tree tree : treesAtRisk(migration, file)) {
      if (seen.add(placeOf(tree)) && differsByIncluder(tree.span().source(), catalog)) {
        harm.add(finding(tree, file, grade));
      }
    }
    return harm;
  }

  private List<Tree> treesAtRisk(Migration migration, Document file) {
    List<Tree> atRisk = new ArrayList<>();
    if (isDisputed(Workspace.place(file.source()))) {
      file.trees().values().stream()
          .filter(tree -> Workspace.isOwn(tree, file))
          .forEach(atRisk::add);
    }
    List<Tree> unsettled =
        includedTrees(file).stream()
            .filter(Tree::isFormat3)
            .filter(
                tree ->
                    !workspace.holds(tree.span().source())
                        || leftOut.contains(placeOf(tree))
                        || isDisputed(placeOf(tree)))
            .toList();
    if (!unsettled.isEmpty() && !readAs4.contains(Workspace.place(file.source()))) {
      Document after = XmlReader.read(file.source().name(), migration.text());
      for (Tree before : unsettled) {
        Tree then = after.trees().get(before.id());
        if (then == null || !then.isFormat3()) {
          atRisk.add(before);
        }
      }
    }
    return atRisk;
  }

  private Finding finding(Tree tree, Document file, Grade grade) {
    if (isDisputed(placeOf(tree))) {
      return XmlRules.OLD_FORMAT
          .at(
              tree.span(),
              grade,
              "one file that includes this one reads it as format 3, and another as format 4")
          .suggesting("say which is right with BTCPP_format on its <root>");
    }
    String message = "this would be read as format 4 once " + file.source().name() + " is migrated";
    return XmlRules.OLD_FORMAT
        .at(tree.span(), grade, message)
        .suggesting("migrate both in one call, or give this file BTCPP_format=\"3\"");
  }

  private boolean isDisputed(Path place) {
    return readAs3.contains(place) && readAs4.contains(place);
  }

  private static boolean differsByIncluder(Source source, Catalog catalog) {
    return !Migration.of(source, catalog::model)
        .text()
        .equals(
            Migration.ofIncluded(source, catalog::model, BtcppVersion.UNNAMED, Tree.Format.FOUR)
                .text());
  }

  private static List<Tree> includedTrees(Document file) {
    return file.trees().values().stream().filter(tree -> !Workspace.isOwn(tree, file)).toList();
  }

  private static Path placeOf(Tree tree) {
    return Workspace.place(tree.span().source());
  }
}
