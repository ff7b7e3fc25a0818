package org.tickwood.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Finding;

class TypeClashTest {
  private final Marked rule = new Marked(PlanRules.TYPE_CLASH);

  @Test
  void twoPortsAreNamedWithTheRemapsBetweenThem() {
    List<Finding> findings =
        rule.check(
            """
            <SubTree ID="Sub" found="{goal}"/>
            <Turn angle="{goal}"/> <!-- warning: is Pose, as 'pose' of Locate is -->
            --
            <Locate pose="{found}"/>
            """);
    assertThat(Marked.remarks(findings.get(0)))
        .containsExactly("'goal' becomes Pose here", "'found' in SubTree Sub is 'goal' outside it");
  }

  @Test
  void aScriptMeetsAPortAcrossARemap() {
    List<Finding> findings =
        rule.check(
            """
            <SubTree ID="Sub" a="{angle}"/>
            <Turn angle="{angle}"/>
            --
            <Script code="a := 'left'"/> <!-- warning: 'left' in 'a', which is double -->
            """);
    assertThat(Marked.remarks(findings.get(0)))
        .containsExactly("'angle' becomes double here", "'a' in SubTree Sub is 'angle' outside it");
  }

  @Test
  void anEntryKeepsItsSortOfValue() {
    rule.check(
        """
        <Script code="mode := 'idle'; n := 1; lit := 1"/>
        <Script code="mode = 2"/> <!-- warning: after Script stores the text 'idle' -->
        <Script code="n = 'many'"/> <!-- warning: after Script stores the integer 1 -->
        <Script code="lit = 5"/> <!-- warning: which is bool -->
        <SetBlackboard output_key="lit" value="maybe"/> <!-- warning: which is bool -->
        <Light on="{lit}"/>
        """);
  }

  @Test
  void aSubTreesLiteralIsTextUnlessItIsANumber() {
    rule.check(
        """
        <SubTree ID="Sub" quiet="true" by="wide" times="2" lit="true"/>
        --
        <Work _skipIf="quiet"/> <!-- warning: stores the text 'true' -->
        <Work _skipIf="quiet == true || times * 2 > 3"/>
        <Turn angle="{by}"/> <!-- warning: is double, but SubTree Sub stores the text 'wide' -->
        <Light on="{lit}"/>
        """);
  }

  @Test
  void mendsAWholeNumberThatIsWrittenAsAReal() {
    new Marked(PlanRules.MISREAD_LITERAL).mends("<Sleep msec='5.0'/>", "<Sleep msec='5'/>");
  }

  @Test
  void valuesThatConvertAreFine() {
    rule.check(
        """
        <Script code="a := '1.5'; s := 'x'; s += 'y'; t := s .. 1; n := 1; n = '2'"/>
        <Turn angle="{a}"/>
        <Script code="b := a * 2; u := 'x'"/>
        <UnsetBlackboard key="u"/>
        <Script code="u := 1"/>
        """);
  }

  @Test
  void textIsNoOperandOfArithmetic() {
    rule.check(
        """
        <Script code="a := 'one'; b := 'two'; c := 'three'; d := 'four'"/>
        <Script code="w := a * 2"/> <!-- warning: 'one' -->
        <Script code="x := b + 1"/> <!-- warning: 'two' -->
        <Script code="y := -c"/> <!-- warning: 'three' -->
        <Script code="z := d + 's'"/>
        """);
  }

  @Test
  void aGuardsScriptNeedsANumberAndACopyKeepsItsSort() {
    rule.check(
        """
        <Script code="word := 'yes'"/>
        <Script code="word"/>
        <SetBlackboard output_key="copy" value="{word}"/>
        <ScriptCondition code="copy"/> <!-- warning: text -->
        """);
  }
}
