package org.tickwood.examples.rules;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.tickwood.Nodes;
import org.tickwood.testkit.Proofs;

class ProofsTest {
  private final Nodes nodes = new Nodes().decorator("Cooldown", Cooldown::of);
  private final Path tree = Path.of("proofs/turret.xml");

  @Test
  void aRuleOfOnesOwnIsFollowed() {
    Proofs.verify(nodes, tree, "succeeded(Fire) leads to !ticked(Fire) within 1 tick");

    assertThatThrownBy(
            () -> Proofs.verify(nodes, tree, "failed(root) leads to ticked(Fire) within 8 ticks"))
        .hasMessageContainingAll("is violated by a run of 10 ticks", "tick 1: Fire SUCCESS");
    Proofs.verify(nodes, tree, "failed(root) leads to ticked(Fire) within 9 ticks");
  }

  @Test
  void aMisspeltNameOrNoAssertionIsNoProof() {
    assertThatThrownBy(() -> Proofs.verify(nodes, tree, "never running(Fyre)"))
        .hasMessageContaining("did you mean 'Fire'?");
    assertThatThrownBy(() -> Proofs.verify(nodes, tree)).hasMessageContaining("has no assertion");
  }
}
