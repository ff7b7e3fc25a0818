package org.tickwood.advice;

import org.junit.jupiter.api.Test;
import org.tickwood.check.UnwiredPort;

class UnwiredPortTest {
  private final Marked rule = new Marked(UnwiredPort.RULE);

  @Test
  void anInputIsLeftOutAfterItsKeyWasWritten() {
    rule.check(
        """
        <GoTo/>
        <Locate pose="{pose}"/>
        <GoTo/> <!-- warning: write pose="{pose}" -->
        <Measure value="{angle}"/>
        <Turn angle="{angle}"/>
        <Turn/> <!-- note: Measure writes a key of that name -->
        <Say/>
        """);
  }

  @Test
  void anOutputIsLeftOutBeforeItsKeyIsRead() {
    rule.check(
        """
        <Locate/> <!-- warning: which nothing writes -->
        <GoTo pose="{pose}"/>
        <Locate/>
        <Measure/> <Count value="{value}"/> <Turn angle="{value}"/>
        """);
  }
}
