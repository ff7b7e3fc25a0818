package org.tickwood.plan;

import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.text.Numbers;
import org.tickwood.text.Spellings;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.version.Quirk;

/** Makes the blackboard for one use of a subtree. */
final class SubtreeWiring {
  private final Document document;
  private final Draft draft;
  private final Spellings treeIds;

  SubtreeWiring(Document document, Draft draft) {
    this.document = document;
    this.draft = draft;
    this.treeIds = new Spellings(document.trees().keySet());
  }

  /** Null if the use is recursive or, after a finding, if the tree is not defined. */
  @Nullable Scope open(PlanNode use, boolean isRecursive) {
    Tree tree = document.trees().get(use.written().id());
    if (tree == null) {
      reportMissing(use);
    }
    if (tree == null || isRecursive) {
      accessPassedKeys(use);
      return null;
    }
    boolean autoremap = autoremap(use.written().attribute(Attributes.AUTOREMAP));
    Scope.Autoremap shared =
        draft.readerOf(use.scope().tree()).has(Quirk.NO_PRIVATE_KEYS)
            ? Scope.Autoremap.ALL
            : Scope.Autoremap.PUBLIC;
    Scope scope = new Scope(use, tree, autoremap ? shared : Scope.Autoremap.NONE);
    for (Attribute attribute : use.written().attributes()) {
      if (Attributes.isPortName(attribute.name())) {
        connect(use, scope, attribute.name(), attribute.value(), attribute.span());
      }
    }
    NodeModel model = document.subtreeModels().get(tree.id());
    if (model != null && !autoremap && !draft.btcpp().has(Quirk.NO_SUBTREE_MODELS)) {
      model.ports().stream()
          .filter(port -> use.written().attribute(port.name()) == null)
          .forEach(port -> applyDefault(use, scope, port));
    }
    return scope;
  }

  private void applyDefault(PlanNode use, Scope scope, PortModel port) {
    if (port.defaultValue() != null) {
      connect(use, scope, port.name(), port.defaultValue(), use.span());
      return;
    }
    draft.report(
        PlanRules.MISSING_PORT
            .at(use.span(), Grade.INCOMPLETE, use + " needs the port '" + port.name() + "'")
            .suggesting(
                "add "
                    + port.name()
                    + "=\"{"
                    + port.name()
                    + "}\", or give the port a default in the model"));
  }

  private void connect(PlanNode use, Scope scope, String port, String value, Span span) {
    String outer = value.equals("=") ? null : Attributes.keyIn(value, port);
    if (outer != null) {
      scope.add(new Scope.Remap(use, port, outer, span));
      return;
    }
    boolean isText = draft.readerOf(use.scope().tree()).has(Quirk.TEXT_SUBTREE_LITERALS);
    Number number = isText ? null : Numbers.whole(value);
    ValueType type =
        number == null
            ? ValueType.ANY
            : number instanceof Double
                ? ValueType.DOUBLE
                : ValueType.INT.holds(number.longValue()) ? ValueType.INT : ValueType.LONG;
    draft.adopt(scope.local(port)).create(type, number == null ? value : number, span);
  }

  private boolean autoremap(@Nullable Attribute attribute) {
    Object value = attribute == null ? null : ValueType.BOOL.parse(attribute.value());
    if (attribute != null && value == null) {
      draft.report(
          PlanRules.BAD_LITERAL
              .at(
                  attribute.span(),
                  Grade.FATAL,
                  "_autoremap is '" + attribute.value() + "', which is not a boolean")
              .suggesting("write true or false"));
    }
    return value != null && value.equals(1L);
  }

  private void reportMissing(PlanNode use) {
    String id = use.written().id();
    String suggestion =
        treeIds
            .nearestTo(id)
            .map(near -> "did you mean '" + near + "'?")
            .orElse("<include> the file that defines it");
    draft.report(
        PlanRules.MISSING_SUBTREE
            .at(use.span(), Grade.INCOMPLETE, "the tree '" + id + "' is not defined")
            .suggesting(suggestion));
  }

  private void accessPassedKeys(PlanNode use) {
    for (Attribute attribute : use.written().attributes()) {
      String name =
          Attributes.isPortName(attribute.name())
              ? Attributes.keyIn(attribute.value(), attribute.name())
              : null;
      if (name != null) {
        draft.access(use, name, Access.Way.UNKNOWN, attribute.name(), attribute.span());
      }
    }
  }
}
