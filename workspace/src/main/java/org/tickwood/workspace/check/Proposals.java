package org.tickwood.workspace.check;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.tickwood.Nodes;
import org.tickwood.check.UncheckedGuard;
import org.tickwood.check.UnwrittenKey;
import org.tickwood.prove.Prover;
import org.tickwood.workspace.Workspace;

/**
 * What a project may want to declare in its settings.
 *
 * @param hostKeys the keys of root blackboards that are read and never written
 * @param safetyChecks the conditions before long work whose IDs read as safety checks
 */
public record Proposals(List<String> hostKeys, List<UncheckedGuard.Reading> safetyChecks) {
  public static Proposals of(Workspace workspace, Nodes nodes) {
    Set<String> keys = new TreeSet<>();
    UncheckedGuard guards = new UncheckedGuard();
    for (Workspace.Project project : workspace.projects()) {
      Inspection.of(
          workspace,
          project,
          nodes,
          plan -> {
            keys.addAll(UnwrittenKey.leftToHost(plan));
            guards.learn(new Prover(plan, project.settings().mode()));
          });
    }
    return new Proposals(List.copyOf(keys), guards.safetyChecks());
  }
}
