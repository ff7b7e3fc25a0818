package org.tickwood.advice;

import org.junit.jupiter.api.Test;
import org.tickwood.check.UnusedArgument;

class UnusedArgumentTest {
  private final Marked rule = new Marked(UnusedArgument.RULE);

  @Test
  void aKeyOrALiteralThatTheSubtreeNeverUses() {
    rule.check(
        """
        <SubTree ID="Sub" goal="{home}" angle="1" text="a" name="first" _description="none"/>
        <SubTree ID="Sub" goal="{home}" angle="1" text="a" speed="2"/> <!-- note: is given 'speed' -->
        <SubTree ID="Sub" target="{home}" angle="1" text="a"/> <!-- note: is given 'target' -->
        --
        <GoTo pose="{goal}"/> <Turn angle="{angle}"/> <Say text="{text}"/>
        """);
  }

  @Test
  void aNodeWithoutAModelMayReadAnything() {
    rule.check(
        """
        <SubTree ID="Sub" speed="2"/>
        --
        <Unmodelled/>
        """);
  }
}
