package org.tickwood.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Mode;

class AsyncAttributesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          none    | _async_ms='500' _if_stale='FAILURE'
          none    | _async_ms='500' _if_stale='FAILURE' _max_age_ms='500'
          none    | _async_ms='0' _if_stale='SUCCESS' _max_age_ms='1'
          warning | _async_ms='500' _if_stale='FAILURE' _max_age_ms='499'
          error   | _async_ms='500' _if_stale='FAILURE' _max_age_ms='0'
          error   | _async_ms='500' _if_stale='FAILURE' _max_age_ms='soon'
          error   | _async_ms='0' _if_stale='FAILURE'
          error   | _async_ms='500' _if_stale='RUNNING'
          error   | _async_ms='500'
          error   | _if_stale='FAILURE'
          error   | _max_age_ms='500'
          none    | of='{x}' _async_ms='500' _if_stale='FAILURE' _may_drift='{x}'
          none    | of='{x}' _async_ms='500' _if_stale='FAILURE' _may_drift='{@x};'
          error   | of='{x}' _async_ms='500' _if_stale='FAILURE' _may_drift='{x};{y}'
          error   | of='{x}' _async_ms='500' _if_stale='FAILURE' _may_drift='x'
          error   | of='{x}' _may_drift='{x}'
          """)
  void grades(String severity, String attributes) {
    assertThat(
            Sketch.severities(
                Sketch.plan("Plain[" + attributes + "]"), Mode.DEFAULT, PlanRules.BAD_ATTRIBUTE))
        .isEqualTo(severity);
  }
}
