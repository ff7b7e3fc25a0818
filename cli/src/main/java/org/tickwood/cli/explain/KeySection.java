package org.tickwood.cli.explain;

import java.util.Comparator;
import java.util.List;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.prove.Prover;

/** For each key, the nodes that write it and those that read it. */
final class KeySection implements Section {
  @Override
  public void print(Prover prover, Page page) {
    Plan plan = prover.plan();
    page.heading(plan.keys().isEmpty() ? "Keys: none" : "Keys");
    KeyIndex index = new KeyIndex(plan);
    for (Key key : plan.keys().stream().sorted(Comparator.comparing(Key::toString)).toList()) {
      page.line(1, key.type().equals(ValueType.ANY) ? key.toString() : key + ": " + key.type());
      List<Access> accesses = index.accesses(key);
      if (key.isHosts()) {
        page.row(2, "written by", "the application");
      } else if (accesses.stream().allMatch(Access::reads)) {
        page.row(2, "written by", key.initialValue() == null ? "no node" : "its SubTree tag");
      }
      print(accesses, Access.Way.WRITE, "written by", page);
      print(accesses, Access.Way.READ, "read by", page);
      if (!index.mayBeRead(key)) {
        page.row(2, "read by", "no node");
      }
      print(accesses, Access.Way.UNKNOWN, "used by", page);
    }
  }

  private static void print(List<Access> accesses, Access.Way way, String label, Page page) {
    accesses.stream()
        .filter(access -> access.way() == way)
        .map(access -> page.describe(access.node()) + " through " + how(access))
        .distinct()
        .forEach(text -> page.row(2, label, text));
  }

  private static String how(Access access) {
    boolean renamed = access.key() != null && !access.name().equals(access.key().name());
    return access.via()
        + (renamed ? ", as '" + access.name() + "'" : "")
        + (access.way() == Access.Way.UNKNOWN ? ", which has no model" : "");
  }
}
