package org.tickwood.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.PortModel.Role;
import org.tickwood.plan.internal.Catalog;
import org.tickwood.source.Grade;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;
import org.tickwood.version.Versions;

/**
 * Rewrites what older versions spell differently, and reports the notations that they lack. This
 * has to wait until the node types are known, so the reader cannot do it.
 */
final class OlderSpelling {
  private final Catalog catalog;
  private final Draft draft;
  private final Tree tree;
  private final BtcppVersion reader;
  private boolean hasWarnedOfFormat;

  private OlderSpelling(Catalog catalog, Draft draft, Tree tree) {
    this.catalog = catalog;
    this.draft = draft;
    this.tree = tree;
    this.reader = draft.readerOf(tree);
  }

  static Document update(Document document, Catalog catalog, Draft draft) {
    Map<String, Tree> trees = new LinkedHashMap<>(document.trees());
    trees.replaceAll((id, tree) -> new OlderSpelling(catalog, draft, tree).update());
    return document.withTrees(trees);
  }

  private Tree update() {
    checkFormat();
    // This was the last of the notations to come.
    return reader.has(Quirk.NO_ROOT_KEYS)
        ? new Tree(tree.id(), update(tree.root()), tree.span(), tree.format())
        : tree;
  }

  /** Only a program that reads a file itself can name two versions. Java's trees have no format. */
  private void checkFormat() {
    if (reader.isVersion3() != tree.isFormat3() && tree.span().text().startsWith("<")) {
      String problem =
          "the tree %s was read as format %d, and %s reads every file as format %d"
              .formatted(tree.id(), tree.isFormat3() ? 3 : 4, reader, reader.isVersion3() ? 3 : 4);
      draft.report(
          Versions.NOT_IN_VERSION
              .at(tree.span(), Grade.FATAL, problem)
              .suggesting(
                  "give the version to XmlReader.read too, or let the Loader read the file"));
    }
  }

  private TreeNode update(TreeNode node) {
    NodeModel model = node.isSubTree() ? null : catalog.model(node.id());
    List<Attribute> attributes = new ArrayList<>(node.attributes());
    attributes.replaceAll(attribute -> update(node, model, attribute));
    List<TreeNode> children = new ArrayList<>();
    for (TreeNode child : node.children()) {
      children.add(update(child));
    }
    return new TreeNode(
        node.id(), node.category(), attributes, children, node.span(), node.extent());
  }

  private Attribute update(TreeNode node, @Nullable NodeModel model, Attribute written) {
    if (!Attributes.isPortName(written.name())) {
      return written;
    }
    String value = written.value();
    if (reader.has(Quirk.DOLLAR_KEYS) && value.startsWith("${") && value.endsWith("}")) {
      value = value.substring(1);
    }
    checkNotation(node, written, value.strip());
    Attribute braced = written.withValue(value).withOutputInBraces(model);
    if (reader.has(Quirk.BARE_OUTPUTS) && !braced.value().equals(value)) {
      warnOfFormat(written);
      return braced;
    }
    PortModel port = model == null ? null : model.port(written.name());
    if (port != null
        && port.role() == Role.WRITTEN_KEY
        && draft.btcpp().has(Quirk.BRACED_OUTPUT_KEY)) {
      value = value.replaceFirst("^\\{(.*)}$", "$1");
    }
    return written.withValue(value);
  }

  private void checkNotation(TreeNode node, Attribute attribute, String value) {
    Quirk noSameName = node.isSubTree() ? Quirk.NO_SAME_NAME_REMAP : Quirk.NO_SAME_NAME_KEY;
    if (value.equals("{=}")) {
      checkNotation(noSameName, attribute, "{=}", "write {" + attribute.name() + "}");
    } else if (value.startsWith("{@")) {
      checkNotation(
          Quirk.NO_ROOT_KEYS, attribute, "@", "remove the @, and pass the key on each SubTree");
    }
  }

  private void checkNotation(Quirk lack, Attribute attribute, String notation, String mend) {
    if (draft.btcpp().has(lack)) {
      String problem =
          "%s takes %s for part of a key's name; it has its meaning from %s on"
              .formatted(draft.btcpp(), notation, lack.endedIn());
      draft.report(
          Versions.NOT_IN_VERSION.at(attribute.span(), Grade.FATAL, problem).suggesting(mend));
    }
  }

  private void warnOfFormat(Attribute output) {
    if (tree.format() == Tree.Format.THREE_BY_DEFAULT && !hasWarnedOfFormat) {
      hasWarnedOfFormat = true;
      String problem =
          "the file has no BTCPP_format, so it is read as format 3, where this output writes the key '%s'; in format 4 it writes nothing"
              .formatted(output.value());
      draft.report(
          Versions.NOT_IN_VERSION
              .at(output.span(), Grade.WARNING, problem)
              .suggesting("write {" + output.value() + "}, which is a key in both formats"));
    }
  }
}
