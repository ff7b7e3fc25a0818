package org.tickwood.testkit.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.tickwood.model.Status;
import org.tickwood.source.Finding;

/** A target for Jazzer: {@code tools/fuzz testkit org.tickwood.testkit.scenario.ScenarioFuzz}. */
public final class ScenarioFuzz {
  private static final Pattern OPENS_A_FILE = Pattern.compile("substitutions\"(?!\\s*:\\s*\\{)");

  private ScenarioFuzz() {}

  /** Any text is refused at places within it, or is a scenario that an update makes pass. */
  public static void fuzzerTestOneInput(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    if (OPENS_A_FILE.matcher(text).find()) {
      return;
    }
    Scenario scenario;
    try {
      scenario = Scenario.parse("fuzz.json", text);
    } catch (ScenarioException refused) {
      for (Finding finding : refused.findings()) {
        assertThat(finding.span().end()).isBetween(finding.span().start(), text.length());
      }
      assertThat(refused.getMessage()).startsWith("fuzz.json:").doesNotContain("\033");
      return;
    }
    Map<String, Object> entries = new TreeMap<>();
    scenario.blackboard.forEach((key, value) -> entries.put(key, OutcomeJson.plain(value)));
    List<TickTrace> ticks =
        List.of(new TickTrace(Status.RUNNING, List.copyOf(scenario.leaves.keySet()), entries));
    Outcome outcome = new Outcome(scenario, ticks, null, null, List.of(), List.of());
    assertThat(outcome.failure().orElse("")).doesNotContain("\033");
    if (!outcome.mayBeRecorded()) {
      return;
    }
    Scenario updated = Scenario.parse("fuzz.json", ScenarioFiles.updatedText(outcome));
    assertThat(new Outcome(updated, ticks, null, null, List.of(), List.of()).failure()).isEmpty();
  }
}
