package org.tickwood.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.check.Checker;
import org.tickwood.check.SafetyNotWatched;
import org.tickwood.plan.Plan;
import org.tickwood.plan.Substitution;
import org.tickwood.source.Mode;
import org.tickwood.xml.XmlReader;

/** What a file declares must hold, or be reported, whatever else describes the node. */
class KindsSurviveTest {
  private static List<String> found(Nodes nodes, String models, String sketch) {
    Plan plan =
        new Loader(nodes)
            .library(XmlReader.read("m.xml", "<TreeNodesModel>" + models + "</TreeNodesModel>"))
            .plan(Sketch.document(sketch));
    return Checker.atLoad(plan, Mode.DEFAULT).stream()
        .map(finding -> finding.grade().severity(Mode.DEFAULT) + " " + finding.rule().name())
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          error   | Other         | Sequence(Plain[name='it' _kind='safety'], Work)
          error   | Other         | Sequence(Safe[name='it'], Work)
          warning | Pure          | Sequence(Live[name='it'], Work)
          error   | Safe          | Sequence(Live[name='it'], Work)
          none    | Other         | Sequence(Plain[name='it'], Work)
          none    | Other         | Fallback(Safe[name='it'], Dock)
          none    | AlwaysSuccess | Sequence(Safe[name='it'], Work)
          """)
  void aSubstitutedConditionMustBeWatchedToo(String severity, String replacement, String tree) {
    Plan plan =
        new Loader(new Nodes())
            .library(Sketch.models())
            .substitute(new Substitution("it", replacement))
            .plan(Sketch.document(tree));

    assertThat(plan.findings()).isEmpty();
    assertThat(Sketch.severities(plan, Mode.DEFAULT, SafetyNotWatched.RULE)).isEqualTo(severity);
  }

  @Test
  void aModelCanTightenABuiltInCondition() {
    assertThat(
            found(
                new Nodes(),
                "<Condition ID='ScriptCondition' _kind='safety'/>",
                "Sequence(ScriptCondition[code='ok'], Sleep[msec='5'])"))
        .containsExactly("error safety-not-watched");
  }

  @Test
  void aModelCanSayThatJavaCodeRemembers() {
    Nodes nodes = new Nodes().condition("Moved", ports -> view -> true);

    assertThat(found(nodes, "<Condition ID='Moved' _habits='remembers'/>", "Moved[_cache_ms='5']"))
        .containsExactly("error unsafe-cache");
  }

  @Test
  void aPortThatOnlyAStaleModelHasIsReported() {
    Nodes nodes = new Nodes().condition("Near", ports -> view -> true);
    String stale = "<Condition ID='Near'><input_port name='old' default='1'/></Condition>";

    assertThat(found(nodes, stale, "Near[old='2']")).containsExactly("warning unknown-port");
    assertThat(found(nodes, stale, "Near[old='1']")).isEmpty();
  }

  @Test
  void hiddenKeysHaveNoPlaceOnASubtreesModel() {
    assertThat(found(new Nodes(), "<SubTree ID='Sub' _writes='@x'/>", "AlwaysSuccess"))
        .containsExactly("error model-entry");
  }
}
