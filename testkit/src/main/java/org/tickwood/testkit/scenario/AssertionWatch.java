package org.tickwood.testkit.scenario;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tickwood.prove.Prover;
import org.tickwood.prove.Witness;
import org.tickwood.source.Finding;

/** Follows a scenario's assertions through one run. */
final class AssertionWatch {
  private final Map<Witness, RunAssertion> watched = new LinkedHashMap<>();

  /**
   * Starts before the first tick.
   *
   * @throws ScenarioException if an assertion names what the tree does not have
   */
  void watch(Scenario scenario, Playback playback) {
    if (scenario.expect == null || scenario.expect.assertions().isEmpty()) {
      return;
    }
    Prover prover = new Prover(playback.program().plan(), playback.program().mode());
    List<Finding> faults = new ArrayList<>();
    for (RunAssertion assertion : scenario.expect.assertions()) {
      Witness witness = assertion.witness(prover, faults::add);
      if (witness != null) {
        watched.put(witness, assertion);
        playback.instance().observe(witness);
      }
    }
    ScenarioException.throwIfAny(faults);
  }

  List<String> failures() {
    return watched.entrySet().stream()
        .flatMap(each -> each.getValue().failure(each.getKey()).stream())
        .toList();
  }
}
