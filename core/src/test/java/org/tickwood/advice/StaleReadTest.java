package org.tickwood.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tickwood.check.StaleRead;
import org.tickwood.source.Finding;

class StaleReadTest {
  private final Marked rule = new Marked(StaleRead.RULE);

  @Test
  void aSwallowedFailureLeavesTheOldValue() {
    List<Finding> findings =
        rule.check(
            """
            <ForceSuccess><Locate pose="{goal}"/></ForceSuccess>
            <GoTo pose="{goal}"/> <!-- warning: tick 1: Locate fails, GoTo starts -->
            <Fallback><Measure value="{angle}"/><Say text="no angle"/></Fallback>
            <Script code="twice := 2 * angle"/> <!-- warning: even if Measure has failed -->
            """);
    assertThat(Marked.remarks(findings.get(0))).containsExactly("this may fail");
  }

  @Test
  void anEarlierWriterMayBeMeantToStandIn() {
    rule.check(
        """
        <Script code="angle := 0.5"/>
        <ForceSuccess><Measure value="{angle}"/></ForceSuccess>
        <Turn angle="{angle}"/> <!-- note: gets an old value -->
        <ReactiveFallback><Locate pose="{goal}"/><Drive/></ReactiveFallback>
        <GoTo pose="{goal}"/> <!-- note: even if Locate has failed -->
        """);
  }

  @Test
  void aFailureThatIsDealtWithIsFine() {
    rule.check(
        """
        <RetryUntilSuccessful num_attempts="3"><Locate pose="{a}"/></RetryUntilSuccessful>
        <GoTo pose="{a}"/>
        <Fallback><Measure value="{b}"/><Script code="b := 0.5"/></Fallback>
        <Turn angle="{b}"/>
        <Fallback><Locate pose="{c}"/><GoTo pose="{c}"/></Fallback>
        <Measure value="{d}" _onFailure="d := 0.5" _post="seen := true"/>
        <Turn angle="{d}"/>
        """);
  }

  @Test
  void aLiteralOnASubTreeIsStoredOnlyOnce() {
    rule.check(
        """
        <SubTree ID="Sub" tries="0" limit="3" scratch="0"/>
        --
        <Script code="scratch := 1"/>
        <ScriptCondition code="tries < limit + scratch"/> <!-- warning: not the 0 that the SubTree tag gives -->
        <Script code="tries += 1"/>
        """);
  }
}
