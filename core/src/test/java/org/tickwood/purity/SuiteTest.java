package org.tickwood.purity;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.tickwood.node.Condition;
import org.tickwood.purity.Verdict.Level;
import org.tickwood.purity.suite.FirstEffectful;
import org.tickwood.purity.suite.FirstHarmless;

/** Scores the verifier on conditions as robot and game programmers write them. */
class SuiteTest {
  private final Verifier verifier = new Verifier();

  @Test
  void firstEffectfulSuite() throws Exception {
    assertEffectful(verdicts(FirstEffectful.class));
  }

  @Test
  void firstHarmlessSuite() throws Exception {
    assertHarmless(verdicts(FirstHarmless.class));
  }

  private static void assertEffectful(Map<String, Verdict> verdicts) {
    assertThat(at(verdicts, Level.PURE, Level.READS_OUTSIDE_STATE)).isEmpty();
    assertThat(at(verdicts, Level.UNPROVEN)).hasSizeLessThanOrEqualTo(verdicts.size() / 20);
  }

  private static void assertHarmless(Map<String, Verdict> verdicts) {
    assertThat(at(verdicts, Level.EFFECT)).isEmpty();
  }

  private static List<String> at(Map<String, Verdict> verdicts, Level... levels) {
    return verdicts.entrySet().stream()
        .filter(entry -> List.of(levels).contains(entry.getValue().level()))
        .map(entry -> entry.getKey() + ": " + entry.getValue().explain())
        .toList();
  }

  private Map<String, Verdict> verdicts(Class<?> suite) throws Exception {
    Map<String, Verdict> verdicts = new TreeMap<>();
    for (Method factory : suite.getMethods()) {
      if (factory.getReturnType() == Condition.class) {
        Object[] ports =
            factory.getParameterCount() == 0 ? null : new Object[] {StubPorts.create()};
        verdicts.put(factory.getName(), verifier.verify((Condition) factory.invoke(null, ports)));
      }
    }
    assertThat(verdicts).hasSizeGreaterThanOrEqualTo(60);
    return verdicts;
  }
}
