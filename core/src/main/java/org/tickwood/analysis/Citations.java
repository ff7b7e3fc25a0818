package org.tickwood.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.tickwood.plan.Access;
import org.tickwood.plan.Scope;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Sharing;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Points a finding at the accesses that take part in it, and at the remaps that join them. */
public final class Citations {
  private static final int MOST_OF_A_SORT = 4;
  private static final int MOST_REMAPS = 3;

  private final Sharing sharing;
  private final List<Finding.Remark> remarks = new ArrayList<>();

  public Citations(Sharing sharing) {
    this.sharing = sharing;
  }

  /** Adds some accesses of each of these children. Every child's first comes before any second. */
  public Citations add(List<Sharing.Part> parts, Function<Sharing.Part, List<Access>> accessesOf) {
    List<Access> shown = new ArrayList<>();
    for (int round = 0; round < MOST_OF_A_SORT; round++) {
      for (int i = 0; i < parts.size() && shown.size() < MOST_OF_A_SORT; i++) {
        List<Access> accesses = accessesOf.apply(parts.get(i));
        if (round < accesses.size()) {
          shown.add(accesses.get(round));
        }
      }
    }
    shown.sort(Comparator.comparingInt(access -> access.node().uid()));
    int rest = parts.stream().mapToInt(part -> accessesOf.apply(part).size()).sum() - shown.size();
    for (int i = 0; i < shown.size(); i++) {
      add(shown.get(i), rest > 0 && i == shown.size() - 1 ? " (and " + rest + " more)" : "");
    }
    return this;
  }

  public Citations add(Access access) {
    add(access, "");
    return this;
  }

  private void add(Access access, String more) {
    int child = KeyIndex.childAbove(sharing.parallel(), access.node()).position() + 1;
    String deed = access.node() + " " + access.way().verb() + " '" + access.name() + "'";
    String message = "in child " + child + ", " + deed + " through " + access.via() + more;
    remarks.add(new Finding.Remark(access.span(), message));
    List<Scope.Remap> remaps = access.remapsUpTo(sharing.parallel());
    for (Scope.Remap remap : remaps.subList(0, Math.min(remaps.size(), MOST_REMAPS))) {
      Finding.Remark remark = remap.remark();
      if (!remarks.contains(remark)) {
        remarks.add(remark);
      }
    }
  }

  /** A finding about the key, at the Parallel. */
  public Finding in(RuleInfo rule, Grade grade, String message) {
    return rule.at(sharing.parallel().span(), grade, message).about(sharing.name()).with(remarks);
  }
}
