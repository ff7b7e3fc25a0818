package org.tickwood.advice;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tickwood.check.DeadOutput;
import org.tickwood.check.UnwrittenKey;

class DeadOutputTest {
  private final Marked rule = new Marked(DeadOutput.RULE);

  @Test
  void anOutputOfTheTypeThatTheNextNodeLacksIsMeantForIt() {
    String tree =
        """
        <Locate pose="{found}"/> <!-- warning: and then GoTo reads 'target' -->
        <GoTo pose="{target}"/>
        """;
    assertThat(Marked.remarks(rule.check(tree).get(0))).containsExactly("read here");
    new Marked(UnwrittenKey.RULE).check(tree.replaceAll("<!--.*-->", ""));
  }

  @Test
  void aNumberNeedsALikeNameToBeMoreThanANote() {
    rule.check(
        """
        <Measure value="{door_angle}"/> <!-- warning: 'door_angle', which nothing reads -->
        <Turn angle="{angle_of_door}"/>
        <Count value="{boxes}"/> <!-- note: 'boxes', which nothing reads -->
        <Turn angle="{heading}"/>
        """);
  }

  @Test
  void anOutputThatIsReadOrFarOrLaterOrOfAnotherTypeIsFine() {
    rule.check(
        """
        <Locate pose="{used}"/> <GoTo pose="{used}"/> <GoTo pose="{first}"/>
        <Locate pose="{far}"/> <Work/><Work/><Work/><Work/> <GoTo pose="{second}"/>
        <Measure value="{number}"/> <GoTo pose="{third}"/>
        <Locate pose="{later}"/>
        """);
  }

  @Test
  void aSubtreeMayForgetToPassItsResultOut() {
    rule.check(
        """
        <SubTree ID="Sub"/> <!-- warning: remap the key by adding found="{found}" -->
        <GoTo pose="{found}"/>
        --
        <Locate pose="{found}"/>
        """);
  }
}
