package org.tickwood.check;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.tickwood.attribute.Attributes;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.tree.Attribute;

/** Finds what a SubTree tag passes in vain. */
public final class UnusedArgument {
  public static final RuleInfo RULE =
      new RuleInfo(
          "unused-argument",
          "A SubTree tag passes a value or a key that no node in the subtree uses, so"
              + " it has no effect. Often the subtree uses another name for it, or has a"
              + " literal in its place.");

  private UnusedArgument() {}

  static void check(Plan plan, Consumer<Finding> report) {
    if (plan.scopes().size() == 1) {
      return;
    }
    Set<Key> usedKeys = new HashSet<>();
    Set<List<Object>> usedRemaps = new HashSet<>();
    BitSet obscure = new BitSet();
    for (Access access : plan.root().subtreeAccesses()) {
      Key key = access.key();
      if (key == null) {
        obscure.set(access.node().uid());
      } else {
        usedKeys.add(key);
        access
            .node()
            .scope()
            .route(access.name())
            .forEach(remap -> usedRemaps.add(List.of(remap.subtree(), remap.inner())));
      }
    }
    for (PlanNode node : plan.nodes()) {
      if (node.origin() == PlanNode.Origin.UNKNOWN) {
        obscure.set(node.uid());
      }
    }
    for (Scope scope : plan.scopes()) {
      PlanNode use = scope.owner();
      int hider = use == null ? -1 : obscure.nextSetBit(use.uid());
      if (use != null && (hider < 0 || hider > use.lastUid())) {
        use.written().attributes().stream()
            .filter(given -> Attributes.isPortName(given.name()) && !given.value().isBlank())
            .filter(
                given ->
                    scope.route(given.name()).isEmpty()
                        ? !usedKeys.contains(scope.resolve(given.name()))
                        : !usedRemaps.contains(List.of(use, given.name())))
            .forEach(given -> report.accept(finding(use, given)));
      }
    }
  }

  /** A note, since a node's code may read the key without a port and without saying so. */
  private static Finding finding(PlanNode use, Attribute given) {
    return RULE.at(
            given.span(),
            Grade.NOTE,
            use + " is given '" + given.name() + "', but no node in the subtree uses it")
        .about(given.name())
        .suggesting("use {" + given.name() + "} in the subtree, or remove it here");
  }
}
