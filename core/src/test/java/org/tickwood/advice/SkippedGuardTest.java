package org.tickwood.advice;

import org.junit.jupiter.api.Test;
import org.tickwood.check.SkippedGuard;

class SkippedGuardTest {
  private final Marked rule = new Marked(SkippedGuard.RULE);

  @Test
  void findsAGuardThatRefusesOnlyOnce() {
    rule.check(
        """
        <RunOnce><IsClear/></RunOnce> <!-- warning: then_skip="false" -->
        <Drive/>
        <ReactiveFallback>
          <Inverter>
            <SkipUnlessUpdated entry="map"> <!-- warning: Drive runs anyway -->
              <IsClear/>
            </SkipUnlessUpdated>
          </Inverter>
          <Drive/>
        </ReactiveFallback>
        <ReactiveSequence>
          <RunOnce><Unmodelled/></RunOnce> <!-- note: if Unmodelled is a condition -->
          <Drive/>
        </ReactiveSequence>
        """);
  }

  @Test
  void leavesActionsKeptAnswersAndGuardsOfNothing() {
    rule.check(
        """
        <RunOnce><Work/></RunOnce>
        <RunOnce then_skip="false"><IsClear/></RunOnce>
        <WaitValueUpdate entry="map"><IsClear/></WaitValueUpdate>
        <ForceSuccess><RunOnce><IsClear/></RunOnce></ForceSuccess>
        <RunOnce><IsClear/></RunOnce>
        """);
  }

  @Test
  void aStepThatAlsoActsIsNoGuard() {
    rule.check(
        """
        <RunOnce><Sequence><IsClear/><Work/></Sequence></RunOnce>
        <Drive/>
        """);
  }
}
