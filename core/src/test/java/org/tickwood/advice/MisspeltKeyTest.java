package org.tickwood.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tickwood.check.MisspeltKey;
import org.tickwood.source.Finding;

class MisspeltKeyTest {
  private final Marked rule = new Marked(MisspeltKey.RULE);

  @Test
  void twoWordsMayBeSwapped() {
    rule.check(
        """
   <Locate pose="{pose_stamped}"/> <Locate pose="{map_to_base}"/>
   <GoTo pose="{stamped_pose}"/> <!-- warning: did you mean 'pose_stamped'? -->
   <GoTo pose="{base_to_map}"/>
   """);
  }

  @Test
  void namesTheKeyThatIsWritten() {
    List<Finding> findings =
        rule.check(
            """
            <Locate pose="{target}"/>
            <Script code="battery_low := false"/>
            <GoTo pose="{traget}"/> <!-- warning: did you mean 'target'? -->
            <GoTo pose="{ target }"/> <!-- warning: 'target' -->
            <Work _skipIf="batteryLow"/> <!-- warning: 'battery_low' -->
            """);
    assertThat(Marked.remarks(findings.get(0)))
        .containsExactly("Locate stores a value in 'target'");
  }

  @Test
  void looksOnBothSidesOfARemap() {
    rule.check(
        """
        <Locate pose="{target}"/>
        <SubTree ID="Sub" goal="{targt}" spare="{target}"/> <!-- warning: 'target' -->
        --
        <GoTo pose="{goal}"/>
        <GoTo pose="{spaer}"/> <!-- warning: 'spare' -->
        <GoTo pose="{@tagret}"/> <!-- warning: '@target' -->
        """);
  }

  @Test
  void leavesKeysThatDifferOnPurposeOrMayBeWritten() {
    rule.check(
        """
        <Script code="pose_x := 1; goal := 1; step1 := 1; speed := 1"/>
        <Unmodelled out="{sped}"/>
        <ScriptCondition code="pose_y + goals + step2 + sped > 0"/>
        """);
  }
}
