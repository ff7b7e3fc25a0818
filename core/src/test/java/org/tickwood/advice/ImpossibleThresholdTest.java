package org.tickwood.advice;

import org.junit.jupiter.api.Test;
import org.tickwood.check.ImpossibleThreshold;
import org.tickwood.plan.internal.PlanRules;

class ImpossibleThresholdTest {
  @Test
  void findsThresholdsOutOfReachAndLimitsOfZero() {
    new Marked(ImpossibleThreshold.RULE)
        .check(
            """
            <Parallel success_count="3"><Work/><Work/></Parallel> <!-- error: only 2 children -->
            <Parallel failure_count="2"><Work/></Parallel> <!-- error: only 1 child -->
            <Parallel failure_count="0"><Work/></Parallel> <!-- error: though no child has -->
            <Parallel failure_count="-3"><Work/><Work/></Parallel> <!-- error: comes to 0 -->
            <ParallelAll max_failures="0"><Work/></ParallelAll> <!-- error: max_failures -->
            <Parallel success_count="2" failure_count="-2"><Work/><Work/></Parallel>
            <Parallel success_count="{n}"><Work/></Parallel>
            """);
  }

  @Test
  void mendsTheNamesOfFormat3() {
    new Marked(PlanRules.UNKNOWN_PORT)
        .mends(
            "<Parallel success_threshold='1' FailureCount='1'><Work/></Parallel>",
            "<Parallel success_count='1' failure_count='1'><Work/></Parallel>");
  }
}
