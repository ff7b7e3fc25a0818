package org.tickwood.purity.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.tickwood.node.Condition;
import org.tickwood.purity.Verdict;
import org.tickwood.purity.Verdict.Level;
import org.tickwood.purity.suite.FirstEffectful;
import org.tickwood.purity.suite.FirstHarmless;
import org.tickwood.purity.suite.SecondEffectful;
import org.tickwood.purity.suite.SecondHarmless;
import org.tickwood.purity.suite.Third;

/**
 * Scores the verifier on conditions as robot and game programmers write them. The counts are those
 * that docs/reference/conditions.md publishes.
 */
class SuiteTest {
  private final Verifier verifier = new Verifier();

  @Test
  void firstEffectfulSuite() throws Exception {
    assertScore(FirstEffectful.class, Map.of(Level.EFFECT, 77));
  }

  @Test
  void firstHarmlessSuite() throws Exception {
    assertScore(
        FirstHarmless.class,
        Map.of(Level.PURE, 47, Level.READS_OUTSIDE_STATE, 28, Level.UNPROVEN, 1));
  }

  @Test
  void secondEffectfulSuite() throws Exception {
    assertScore(SecondEffectful.class, Map.of(Level.EFFECT, 78, Level.UNPROVEN, 2));
  }

  @Test
  void secondHarmlessSuite() throws Exception {
    assertScore(
        SecondHarmless.class,
        Map.of(Level.PURE, 29, Level.READS_OUTSIDE_STATE, 36, Level.UNPROVEN, 10));
  }

  @Test
  void thirdSuite() {
    Map<String, Integer> score = new TreeMap<>();
    Third.nodes()
        .verdicts()
        .forEach(
            (id, verdict) -> {
              String label = id.startsWith("Ok") ? "harmless " : "effectful ";
              String grade = verdict.doubtsOnlyOverrides() ? "overridable" : verdict.level().name();
              score.merge(label + grade, 1, Integer::sum);
            });

    assertThat(score)
        .isEqualTo(
            Map.of(
                "effectful EFFECT", 20,
                "effectful UNPROVEN", 1,
                "harmless READS_OUTSIDE_STATE", 2,
                "harmless overridable", 14,
                "harmless UNPROVEN", 5));
  }

  private void assertScore(Class<?> suite, Map<Level, Integer> expected) throws Exception {
    Map<Level, Integer> score = new EnumMap<>(Level.class);
    Set<String> verdicts = new TreeSet<>();
    for (Method factory : suite.getMethods()) {
      if (factory.getReturnType() == Condition.class) {
        Object[] ports =
            factory.getParameterCount() == 0 ? null : new Object[] {StubPorts.create()};
        Verdict verdict = verifier.verify((Condition) factory.invoke(null, ports));
        score.merge(verdict.level(), 1, Integer::sum);
        verdicts.add(verdict.level() + " " + factory.getName() + " " + verdict.reason());
      }
    }
    assertThat(score).as(String.join("\n", verdicts)).isEqualTo(expected);
  }
}
