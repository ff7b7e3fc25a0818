package org.tickwood.advice;

import org.junit.jupiter.api.Test;
import org.tickwood.check.EndlessLoop;

class EndlessLoopTest {
  private final Marked rule = new Marked(EndlessLoop.RULE);

  @Test
  void findsALoopThatNeverPauses() {
    rule.check(
        """
        <Repeat num_cycles="-1"><Script code="n += 1"/></Repeat> <!-- warning: return, and the loop never ends -->
        <RetryUntilSuccessful num_attempts="-1"> <!-- warning: until the child's result changes -->
          <IsClear/>
        </RetryUntilSuccessful>
        <Parallel>
          <RetryUntilSuccessful num_attempts="-1"> <!-- note: until the child's result changes -->
            <ScriptCondition code="done"/>
          </RetryUntilSuccessful>
          <Work _onSuccess="done := true"/>
        </Parallel>
        """);
  }

  @Test
  void leavesLoopsThatPauseOrEnd() {
    rule.check(
        """
        <Repeat num_cycles="-1"><Work/></Repeat>
        <Repeat num_cycles="-1"><Sequence><IsClear/><Sleep msec="5"/></Sequence></Repeat>
        <Repeat num_cycles="-1"><AlwaysFailure/></Repeat>
        <Repeat num_cycles="9"><AlwaysSuccess/></Repeat>
        <KeepRunningUntilFailure><IsClear/></KeepRunningUntilFailure>
        <Repeat num_cycles="-1">
          <Sequence><Script code="n += 1"/><ScriptCondition code="n != 9"/></Sequence>
        </Repeat>
        """);
  }
}
