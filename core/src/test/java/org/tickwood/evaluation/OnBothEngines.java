package org.tickwood.evaluation;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A test that takes an {@link org.tickwood.Engine}. */
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest
@EnumSource(names = {"INTERPRETED", "GENERATED"})
@interface OnBothEngines {}
