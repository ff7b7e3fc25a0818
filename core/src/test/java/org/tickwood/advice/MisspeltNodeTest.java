package org.tickwood.advice;

import org.junit.jupiter.api.Test;
import org.tickwood.check.MisspeltNode;

class MisspeltNodeTest {
  private final Marked rule = new Marked(MisspeltNode.RULE);

  @Test
  void namesTheNearestNodeOrTree() {
    rule.check(
        """
        <Sequense><Work/></Sequense> <!-- warning: did you mean 'Sequence'? -->
        <AlwaysSucces/> <!-- warning: 'AlwaysSuccess' -->
        <Action ID="locate" pose="{p}"/> <!-- warning: 'Locate' -->
        <Sub/> <!-- warning: <SubTree ID="Sub"/> -->
        --
        <Work/>
        """);
  }

  @Test
  void leavesSiblingsAndNodesOfAnotherShape() {
    rule.check(
        """
        <MoveB/>
        <Work2/>
        <Switch7 variable="{x}"><Work/></Switch7>
        <Sequense/>
        <Tern speed="1"/>
        <Relocate pose="{p}"/>
        """);
  }
}
