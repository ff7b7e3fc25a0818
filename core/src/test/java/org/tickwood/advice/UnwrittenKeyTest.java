package org.tickwood.advice;

import org.junit.jupiter.api.Test;
import org.tickwood.check.UnwrittenKey;

class UnwrittenKeyTest {
  private final Marked rule = new Marked(UnwrittenKey.RULE);

  @Test
  void theHostReachesOnlyTheMainTree() {
    rule.check(
        """
        <GoTo pose="{goal}"/> <!-- note: If your application sets it -->
        <GoTo pose="{goal}"/>
        <SubTree ID="Sub" given="{home}" fixed="1"/>
        --
        <GoTo pose="{goal}"/> <!-- warning: remap it by adding goal="{goal}" -->
        <GoTo pose="{given}"/> <!-- note: reads 'given' -->
        <Turn angle="{fixed}"/>
        <Dock/><Dock log="{log}"/>
        <Script code="tries += 1"/> <!-- warning: reads 'tries' -->
        <Script code="done = true"/> <!-- warning: create it with ':=' -->
        <LoopInt queue="{items}"><Work/></LoopInt> <!-- warning: reads 'items' -->
        """);
  }

  @Test
  void autoremapLeavesOutKeysWithAnUnderscore() {
    rule.check(
        """
        <Script code="_mine := 1; ours := 1"/>
        <SubTree ID="Sub" _autoremap="true"/>
        --
        <Turn angle="{ours}"/>
        <Turn angle="{_mine}"/> <!-- warning: never remapped -->
        """);
  }

  @Test
  void aWriteThatTheFilesHideLeavesANote() {
    rule.check(
        """
        <SubTree ID="Sub"/>
        --
        <Unmodelled out="{seen}" into="named"/>
        <GoTo pose="{seen}"/>
        <GoTo pose="{named}"/> <!-- note: reads 'named' -->
        """);
    rule.check(
        """
        <SubTree ID="Sub"/>
        --
        <SubTree ID="Missing" _autoremap="true"/>
        <GoTo pose="{goal}"/> <!-- note: reads 'goal' -->
        """);
  }

  @Test
  void bracesOnAnOutputKeyAreMostLikelyOnePairTooMany() {
    rule.check(
        """
        <SetBlackboard output_key="{mode}" value="1"/> <!-- warning: leave out the braces -->
        <UnsetBlackboard key="gone"/>
        """);
  }

  @Test
  void aKeyThatIsNamedAtRunTimeMayBeAnyKey() {
    rule.check(
        """
        <SubTree ID="Sub" which="goal"/>
        --
        <SetBlackboard output_key="{which}" value="1"/>
        <GoTo pose="{goal}"/> <!-- note: reads 'goal' -->
        """);
  }

  @Test
  void aWriteWithinAnExpressionOrOneThatAModelDeclaresCounts() {
    rule.check(
        """
        <root BTCPP_format="4"><BehaviorTree ID="Main"><Sequence>
          <Script code="outer := (inner := 1) + 1"/>
          <Survey/>
          <Turn angle="{inner}"/>
          <GoTo pose="{found}"/>
        </Sequence></BehaviorTree>
        <TreeNodesModel><Action ID="Survey" _writes="found"/></TreeNodesModel></root>
        """);
  }
}
