package org.tickwood.advice;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.check.IntegerEntry;
import org.tickwood.source.Mode;

class IntegerEntryTest {
  private final Marked rule = new Marked(IntegerEntry.RULE);

  @Test
  void anIntegerLiteralFixesTheEntry() {
    rule.check(
        """
        <Script code="x := 0"/> <!-- warning: throws an error when Script stores 2.5 in 'x' -->
        <Script code="t := 0; dt := 0.1"/> <!-- warning: write t := 0.0 -->
        <Script code="x = 2.5; t += dt"/>
        <SubTree ID="Sub" gain="1"/>
        --
        <Script code="gain *= 0.5"/> <!-- warning: which is int -->
        """);
  }

  @Test
  void onlyBehaviorTreeCppNarrowsAnEntryThatAPortDeclaredDouble() {
    String nodes = "<Script code='x := 0'/>%s\n<Measure value='{x}'/>";
    rule.check(nodes.formatted("<!-- warning: when Measure stores a real number -->"));
    new Marked(IntegerEntry.RULE, Mode.DEFAULT).check(nodes.formatted(""));
  }

  @Test
  void wholeNumbersAndRealEntriesAreFine() {
    rule.check(
        """
        <Script code="n := 0; n += 1; n = 2.0; r := 0.0; r = 2.5; m := -1; m = 0.5"/>
        <Measure value="{x}"/>
        <Script code="x := 0; x = 0.5"/>
        """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<ScriptCondition code='(wp .. x) == goal'/>",
        "<Script code='label := x'/>",
        "<Unheard text='{x}'/>"
      })
  void mendsNothingThatCouldChangeAText(String reader) {
    rule.findsButDoesNotMend("<Script code='x := 0'/>" + reader + "<Script code='x = 2.5'/>");
  }

  @Test
  void mendsTheLiteral() {
    rule.mends(
        "<Script code='ax := 0; x := 0'/><Script code='x += 2.5'/><ScriptCondition code='x > 1'/>",
        "<Script code='ax := 0; x := 0.0'/><Script code='x += 2.5'/><ScriptCondition code='x > 1'/>");
  }
}
