package org.tickwood.purity.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.tickwood.node.Condition;
import org.tickwood.purity.Verdict;
import org.tickwood.purity.Verdict.Level;
import org.tickwood.purity.suite.Batch;
import org.tickwood.purity.suite.Fifth;
import org.tickwood.purity.suite.FirstEffectful;
import org.tickwood.purity.suite.FirstHarmless;
import org.tickwood.purity.suite.Fourth;
import org.tickwood.purity.suite.Lookalikes;
import org.tickwood.purity.suite.Orchard;
import org.tickwood.purity.suite.SecondEffectful;
import org.tickwood.purity.suite.SecondHarmless;
import org.tickwood.purity.suite.Seventh;
import org.tickwood.purity.suite.Sixth;
import org.tickwood.purity.suite.Third;

/**
 * The verifier on conditions as robot and game programmers write them. One with an effect must be
 * refused and a harmless one must pass, unless it is named here as unproven.
 */
class SuiteTest {
  private final Verifier verifier = new Verifier();

  @TestFactory
  Stream<DynamicTest> firstSuite() {
    return Stream.concat(
        cases(FirstEffectful.class, true),
        cases(FirstHarmless.class, false, "nativeSensor", "memoises"));
  }

  @TestFactory
  Stream<DynamicTest> secondSuite() {
    return Stream.concat(
        cases(SecondEffectful.class, true, "countsInComposedPredicate"),
        cases(SecondHarmless.class, false, "capturedComposedPredicate", "jtsPolygonContains"));
  }

  @TestFactory
  Stream<DynamicTest> thirdSuite() {
    return cases(Third.batch(), "OkPacks");
  }

  @TestFactory
  Stream<DynamicTest> fourthSuite() {
    return cases(
        Fourth.batch(),
        "BadClearsView",
        "BadKeepsHome",
        "OkDirtyMatrix",
        "OkLastArgument",
        "OkMapCache",
        "OkMapCacheByHand");
  }

  @TestFactory
  Stream<DynamicTest> fifthSuite() {
    return cases(Fifth.batch(), "BadTares");
  }

  @TestFactory
  Stream<DynamicTest> sixthSuite() {
    return cases(
        Sixth.batch(),
        "BadLoads",
        "BadRule",
        "BadVisitor",
        "OkFilteredMap",
        "OkOutList",
        "OkRule",
        "OkSharedPercentile");
  }

  @TestFactory
  Stream<DynamicTest> seventhSuite() {
    return cases(Seventh.batch(), "OkDrift", "OkInBounds", "OkSignal", "OkTrend");
  }

  @TestFactory
  Stream<DynamicTest> orchard() {
    return cases(Orchard.batch());
  }

  @TestFactory
  Stream<DynamicTest> cachesAndTheirLookalikes() {
    return cases(
        Lookalikes.batch(),
        "BadKeepsCount",
        "BadKeepsOriginUntilRestart",
        "BadKeepsReason",
        "BadPicks",
        "BadTossesOnce",
        "OkVersionStamp");
  }

  private static Stream<DynamicTest> cases(Batch batch, String... unproven) {
    return batch.outcomes().entrySet().stream()
        .map(
            each ->
                dynamicTest(
                    each.getKey(),
                    () ->
                        assertThat(each.getValue().level())
                            .as(each.getKey() + " " + each.getValue().reason())
                            .isIn(
                                expected(
                                    each.getKey(), each.getKey().startsWith("Bad"), unproven))));
  }

  private Stream<DynamicTest> cases(Class<?> suite, boolean haveEffects, String... unproven) {
    return Stream.of(suite.getMethods())
        .filter(factory -> factory.getReturnType() == Condition.class)
        .sorted(Comparator.comparing(Method::getName))
        .map(
            factory ->
                dynamicTest(
                    factory.getName(),
                    () -> {
                      Verdict verdict = verify(factory);
                      assertThat(verdict.level())
                          .as(factory.getName() + " " + verdict.summary())
                          .isIn(expected(factory.getName(), haveEffects, unproven));
                    }));
  }

  private Verdict verify(Method factory) throws ReflectiveOperationException {
    Object[] ports = factory.getParameterCount() == 0 ? null : new Object[] {StubPorts.create()};
    return verifier.verify((Condition) factory.invoke(null, ports));
  }

  private static Set<Level> expected(String name, boolean hasEffect, String... unproven) {
    if (Set.of(unproven).contains(name)) {
      return Set.of(Level.UNPROVEN);
    }
    return hasEffect ? Set.of(Level.EFFECT) : Set.of(Level.PURE, Level.READS_OUTSIDE_STATE);
  }
}
