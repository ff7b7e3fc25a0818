package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.node.Move;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Substitution;
import org.tickwood.source.Grade;
import org.tickwood.xml.XmlWriter;

/** How claims, stop times and waiting are declared. */
class HandOverAttributesTest {
  private final Nodes nodes =
      new Nodes()
          .scan(Beeper.class)
          .longAction(
              "Drive",
              ports -> {
                ports.claims("wheels");
                return new Idle();
              });
  private final Loader loader = new Loader(nodes);

  static final class Beeper {
    @AsAction(claims = {"speaker", "light"})
    static void beep() {}
  }

  private Plan plan(String body, String models) {
    return loader.plan(
        Rig.xml(
            "<root BTCPP_format='4'><BehaviorTree ID='Main'>%s</BehaviorTree><TreeNodesModel>%s</TreeNodesModel></root>"
                .formatted(body, models)));
  }

  @Test
  void codeModelAndUseEachAddClaims() {
    Plan plan = plan("<Drive _claims='horn; wheels'/>", "<Action ID='Drive' _claims='light'/>");
    assertThat(plan.findings()).isEmpty();
    assertThat(plan.root().claims()).containsExactly("wheels", "light", "horn");
  }

  @Test
  void claimsAreApartOnlyIfBothAreDeclared() {
    Plan plan =
        plan("<Sequence><Drive/><Beep/><Beep _claims='wheels'/><Sleep msec='1'/></Sequence>", "");
    assertThat(plan.root().children())
        .map(plan.node(2)::hasClaimsApartFrom)
        .containsExactly(false, true, false, false);
  }

  @Test
  void aWrittenModelKeepsItsClaims() {
    assertThat(XmlWriter.write(List.of(), null, nodes.models()))
        .contains("_claims=\"speaker;light\"");
  }

  @Test
  void theNearestWaitsDecidesAndAStopHasFiveSeconds() {
    List<PlanNode> actions =
        plan("<Sequence _waits='true'><Drive/><Drive _waits='false' _stop_ms='20'/></Sequence>", "")
            .root()
            .children();
    assertThat(actions).map(PlanNode::waits).containsExactly(true, false);
    assertThat(actions).map(PlanNode::stopMillis).containsExactly(5000L, 20L);
  }

  @Test
  void aSubstituteKeepsWhatTheUseDeclares() {
    loader.substitute(new Substitution("Move", "Drive"));
    PlanNode drive = plan("<Move _claims='horn' _stop_ms='20' _waits='true'/>", "").root();
    assertThat(List.of(drive.claims(), drive.stopMillis(), drive.waits()))
        .containsExactly(List.of("wheels", "horn"), 20L, true);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      <Drive _claims='wheels, arm'/>             |                                     | _claims is 'wheels, arm'
      <Drive _claims='{limb}'/>                  |                                     | _claims is '{limb}'
      <Drive _claims=''/>                        |                                     | _claims is ''
      <Drive _claim='arm'/>                      |                                     | '_claim' has no meaning
      <Inverter _claims='arm'><Drive/></Inverter>|                                     | _claims is for actions
      <Inverter _stop_ms='9'><Drive/></Inverter> |                                     | _stop_ms is for actions
      <Drive _stop_ms='-1'/>                     |                                     | _stop_ms is '-1'
      <Drive _waits='yes'/>                      |                                     | _waits is 'yes'
      <Beep _waits='true'/>                      |                                     | only a long action can wait
      <Drive/>                                   | <Condition ID='Seen' _claims='eye'/>| _claims is for actions
      <Drive/>                                   | <Action ID='Lift' _claims='a b'/>   | _claims cannot be
      <Drive/>                                   | <Action ID='Lift' _waits='true'/>   | _waits
      """)
  void aDeclarationThatCannotHoldIsReported(String body, String models, String message) {
    assertThat(plan(body, models == null ? "" : models).findings())
        .singleElement()
        .satisfies(finding -> assertThat(finding.message()).contains(message));
  }

  @ParameterizedTest
  @CsvSource({"Beep, 1", "AlwaysSuccess, 1", "Click, 1", "Drive, 0", "Lift, 0", "Unmodelled, 0"})
  void aStopTimeOnAnActionThatNeverRunsIsAWarning(String id, int warnings) {
    String models = "<Action ID='Click' _habits='instant'/><Action ID='Lift'/>";

    assertThat(plan("<%s _stop_ms='20'/>".formatted(id), models).findings())
        .filteredOn(finding -> finding.message().startsWith("_stop_ms has no effect on " + id))
        .hasSize(warnings)
        .allMatch(finding -> finding.grade() == Grade.WARNING);
  }

  @Test
  void aRegistrationWithWrongClaimsIsRefused() {
    assertThatThrownBy(
            () ->
                nodes.longAction(
                    "Lift",
                    ports -> {
                      ports.claims("arm;hand");
                      return new Idle();
                    }))
        .hasMessageContaining("'arm;hand' cannot be a claim");
    assertThatThrownBy(
            () ->
                nodes.decorator(
                    "Hold",
                    setup -> {
                      setup.claims("arm");
                      return (tick, child, status) -> Move.give(status);
                    }))
        .hasMessageContaining("only an action can have claims");
  }
}
