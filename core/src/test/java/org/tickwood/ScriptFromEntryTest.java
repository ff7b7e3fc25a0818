package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.tickwood.model.Status;
import org.tickwood.source.Mode;

/** A script that an entry holds is known only at run time, and is held to the promises then. */
class ScriptFromEntryTest {
  private static final String CONDITION = "<ScriptCondition code='{code}'/>";

  private final Rig rig = new Rig(Engine.INTERPRETED);

  @Test
  void aConditionsScriptMayNotAssign() {
    rig.loader.entry("k", 0).entry("code", "k == 0");
    Instance tree = rig.start(CONDITION);
    assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
    tree.set("code", "k = 1");

    assertThatThrownBy(tree::tick).hasMessageContaining("conditions only read");
    assertThat(tree.get("k")).isEqualTo(0);
  }

  @Test
  void inCompatModeItMay() {
    rig.loader.mode(Mode.COMPAT).entry("k", 0).entry("code", "k = 1; k == 1");
    Instance tree = rig.start(CONDITION);

    assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
    assertThat(tree.get("k")).isEqualTo(1);
  }

  @Test
  void itsReadOfWhatASiblingWritesFailsTheTick() {
    rig.loader.entry("k", 0).entry("code", "k == 0");
    Instance tree = rig.start("<Parallel>" + CONDITION + "<Script code='k = 1'/></Parallel>");

    assertThatThrownBy(tree::tick).hasMessageContaining("it reads the key 'k'");
  }
}
