package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.tickwood.model.Status;

class WarmUpTest {
  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void theDefaultEngineLosesNoTickOnItsWayToGeneratedCode() {
    Rig rig = new Rig(Engine.AUTO);
    rig.loader.entry("n", 0L);
    Instance tree =
        rig.start("<AsyncSequence><Script code='n += 1'/><AlwaysFailure/></AsyncSequence>");
    assertThat(tree.program().isGenerated()).isFalse();

    long runs = 0;
    boolean right = true;
    while (right && !tree.program().isGenerated()) {
      right = tree.tick() == Status.RUNNING && tree.tick() == Status.FAILURE;
      runs++;
    }

    assertThat(right).as("the statuses of run %d", runs).isTrue();
    assertThat(tree.get("n")).isEqualTo(runs);
  }
}
