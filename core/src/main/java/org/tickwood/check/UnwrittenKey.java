package org.tickwood.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.tickwood.analysis.StoredValues;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.plan.Wire;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;

/** Finds keys that are needed and that nothing gives a value. */
public final class UnwrittenKey {
  public static final RuleInfo RULE =
      new RuleInfo(
          "unwritten-key",
          "A node reads a key that nothing writes, or a script assigns with `=` to a"
              + " key that nothing creates. In the main tree this is only a note, since your"
              + " application may set the key. In a subtree it is a warning, since the"
              + " application cannot reach a subtree's own blackboard.");

  private final Plan plan;

  /** The blackboards in which something writes keys that the files do not name. */
  private final Set<Scope> obscure = new HashSet<>();

  /** A user's node may take a key's name as plain text, and write there. */
  private final Set<String> mentioned = new HashSet<>();

  private UnwrittenKey(Plan plan) {
    this.plan = plan;
  }

  /** The keys of the root blackboard that only the host can supply, and that look like no slip. */
  public static List<String> leftToHost(Plan plan) {
    if (plan.nodes().isEmpty()) {
      return List.of();
    }
    StoredValues stores = new StoredValues(plan);
    UnwrittenKey rule = new UnwrittenKey(plan);
    MisspeltKey misspelt = new MisspeltKey(stores);
    return needs(plan, stores).entrySet().stream()
        .filter(
            need ->
                need.getKey().scope().owner() == null
                    && !rule.isDeclaredPort(need.getKey())
                    && misspelt.at(need.getValue()).isEmpty())
        .map(need -> need.getKey().name())
        .toList();
  }

  /** For each key without a value, the first access that needs one. */
  private static Map<Key, Access> needs(Plan plan, StoredValues stores) {
    Map<Key, Access> needs = new LinkedHashMap<>();
    for (Access access : plan.root().subtreeAccesses()) {
      Key key = access.key();
      if (key != null
          && !stores.supply(key)
          && (isNeed(access) || isCutOff(access, key))
          && !DeadTriggers.isTrigger(access)) {
        needs.putIfAbsent(key, access);
      }
    }
    return needs;
  }

  static void check(Plan plan, StoredValues stores, Consumer<Finding> report) {
    Map<Key, Access> needs = needs(plan, stores);
    if (needs.isEmpty()) {
      return;
    }
    UnwrittenKey rule = new UnwrittenKey(plan);
    plan.nodes().forEach(rule::findHiddenWrites);
    MisspeltKey misspelt = new MisspeltKey(stores);
    DeadOutput dead = new DeadOutput(plan, stores);
    needs.forEach(
        (key, need) -> {
          if (!rule.isDeclaredPort(key)) {
            Optional<Finding> cause = misspelt.at(need).or(() -> dead.at(need));
            cause.ifPresent(report);
            if (cause.filter(found -> found.grade() != Grade.NOTE).isEmpty()) {
              report.accept(rule.finding(key, need));
            }
          }
        });
  }

  /** A key that only a model names may be optional, also where Groot2 has copied it in. */
  private static boolean isNeed(Access access) {
    Wire wire = access.node().wire(access.via());
    Attribute attribute = access.node().written().attribute(access.via());
    return attribute != null
        && (wire == null
            || (wire.port().role() != PortModel.Role.REMOVED_KEY
                && !attribute.value().equals(wire.port().defaultValue())));
  }

  /** Such a key is wanted all the same if the subtree's caller has one of that name. */
  private static boolean isCutOff(Access access, Key key) {
    Wire wire = access.node().wire(access.via());
    if (wire == null || wire.port().defaultValue() == null || access.writes()) {
      return false;
    }
    for (Scope outer = key.scope().parent(); outer != null; outer = outer.parent()) {
      if (outer.resolve(key.name()).index() >= 0) {
        return true;
      }
    }
    return false;
  }

  /** The tree's model says that a caller gives it. Leaving it out is another rule's finding. */
  private boolean isDeclaredPort(Key key) {
    NodeModel model = plan.document().subtreeModels().get(key.scope().tree().id());
    return model != null && model.port(key.name()) != null;
  }

  private void findHiddenWrites(PlanNode node) {
    boolean hides =
        node.origin() == PlanNode.Origin.UNKNOWN
            && node.written().attribute(Attributes.AUTOREMAP) != null;
    for (Access access : node.accesses()) {
      hides |= access.key() == null && access.writes();
    }
    Scope scope = hides ? node.scope() : null;
    while (scope != null && obscure.add(scope)) {
      scope = scope.parent();
    }
    if (node.origin() != PlanNode.Origin.BUILT_IN) {
      for (Wire wire : node.wires()) {
        if (wire.literal() instanceof String text) {
          mentioned.add(text);
        }
      }
    }
  }

  private Finding finding(Key key, Access need) {
    Wire wire = need.node().wire(need.via());
    String name = need.name();
    Finding finding;
    if (wire != null && wire.port().role() == PortModel.Role.WRITTEN_KEY) {
      String message =
          "%s writes the key whose name is stored in '%s', and nothing stores one there"
              .formatted(need.node(), name);
      finding =
          RULE.at(need.span(), Grade.WARNING, message)
              .suggesting("to write '" + name + "' itself, leave out the braces");
    } else {
      String message =
          need.writes()
              ? need.node() + " assigns to '" + name + "' with '=', and nothing creates it"
              : need.node() + " reads '" + name + "', and nothing writes it";
      String mend = need.writes() ? "create it with ':='" : "write the key earlier in the tree";
      if (wire != null
          && need.node().origin() == PlanNode.Origin.MODEL
          && key.scope().owner() != null) {
        mend = "correct the node's model if '" + need.via() + "' is really an output, " + mend;
      }
      PlanNode owner = key.scope().owner();
      finding =
          owner == null
              ? RULE.at(need.span(), Grade.NOTE, message)
                  .suggesting(
                      mend
                          + ". If your application sets it, list it under \"host_keys\" in .tickwood.json")
              : inSubtree(key, owner, need.span(), message, mend);
    }
    List<Finding.Remark> remarks = new ArrayList<>(need.node().scope().explain(name));
    remarks.addAll(finding.remarks());
    return finding.about(name).with(remarks);
  }

  private Finding inSubtree(Key key, PlanNode owner, Span span, String message, String mend) {
    String name = key.name();
    boolean isSure = !obscure.contains(key.scope()) && !mentioned.contains(name);
    return RULE.at(
            span,
            isSure ? Grade.WARNING : Grade.NOTE,
            message + " in the blackboard of the subtree " + owner.written().id())
        .with(
            List.of(
                new Finding.Remark(owner.span(), "this SubTree tag does not remap '" + name + "'")))
        .suggesting(mendInSubtree(name, mend));
  }

  static String mendInSubtree(String name, String mend) {
    return Attributes.isPortName(name)
        ? mend + ", or remap it by adding " + name + "=\"{" + name + "}\" to the SubTree tag"
        : mend + "; a key that starts with '_' is never remapped";
  }
}
