package org.tickwood.advice;

import org.junit.jupiter.api.Test;
import org.tickwood.check.ThrottleReset;

class ThrottleResetTest {
  private final Marked rule = new Marked(ThrottleReset.RULE);

  @Test
  void findsAThrottleThatNeverWaits() {
    rule.check(
        """
        <ReactiveSequence>
          <RateController hz="1"><Work/></RateController> <!-- warning: in which Drive runs -->
          <Drive/>
        </ReactiveSequence>
        <ReactiveFallback>
          <Inverter>
            <DistanceController><Work/></DistanceController> <!-- warning: in every tick -->
          </Inverter>
          <Drive/>
        </ReactiveFallback>
        <PipelineSequence>
          <Sequence>
            <SpeedController><Work/></SpeedController> <!-- note: under PipelineSequence -->
          </Sequence>
          <Drive/>
        </PipelineSequence>
        <KeepRunningUntilFailure>
          <RateController><Work/></RateController> <!-- warning: in every round -->
        </KeepRunningUntilFailure>
        """);
  }

  @Test
  void leavesOneThatKeepsItsStateOrIsNotTickedAgain() {
    rule.check(
        """
        <ReactiveSequence>
          <PipelineSequence><RateController><Work/></RateController><Drive/></PipelineSequence>
          <Drive/>
        </ReactiveSequence>
        <NonblockingSequence><RateController><Work/></RateController><Drive/></NonblockingSequence>
        <WhileDoElse><RateController><IsClear/></RateController><Drive/></WhileDoElse>
        <ReactiveSequence><RateController><Work/></RateController><IsClear/></ReactiveSequence>
        <Sequence><RateController><Work/></RateController><Drive/></Sequence>
        """);
  }
}
