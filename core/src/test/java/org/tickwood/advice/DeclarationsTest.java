package org.tickwood.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Field;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.attribute.Attributes;
import org.tickwood.attribute.Declarations;
import org.tickwood.check.Checker;
import org.tickwood.check.TextTakenForKey;
import org.tickwood.plan.Hook;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Mode;
import org.tickwood.source.Severity;
import org.tickwood.xml.XmlReader;

/** Each row is a way to lose a declaration, with what a load says of it, or a near miss. */
class DeclarationsTest {
  private static final String PALETTE =
      "<Action ID='Work'/><Condition ID='IsPathClear'/><Condition ID='IsBatteryLow'/>";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          <Work _habits='long'/>                  | error bad-attribute
          <Work _writes='pose'/>                  | error bad-attribute
          <IsPathClear _allow_effects='logs'/>    | error bad-attribute
          <Work _autoremap='true'/>               | warning bad-attribute
          <Work _habbits='long'/>                 | error misspelt-attribute
          <Work _onlyIf='armed'/>                 | error misspelt-attribute
          <Work _needs='armed == 1'/>             | error misspelt-attribute
          <Work _timeout_ms='500'/>               | warning misspelt-attribute
          <Work _description='x == 1' _uid='3'/>  |
          <Work skipIf='done'/>                   | error unknown-port
          <Other skipIf='done'/>                  | warning misspelt-attribute
          <Other kind='safety'/>                  | warning misspelt-attribute
          <Other kind='apple' post='news'/>       |
          <SubTree ID='Sub' autoremap='true'/>    | warning misspelt-attribute
          <SubTree ID='Sub' waits='2'/>           |
          """)
  void onANode(String node, String finding) {
    String sub = "<BehaviorTree ID='Sub'><Sleep msec='{waits}'/></BehaviorTree>";

    assertThat(found(file(node, sub + models(PALETTE)))).isEqualTo(listed(finding));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          <Condition ID='C' kind='safety'/>                        | error model-entry
          <Action ID='C' habits='long'/>                           | error model-entry
          <Condition ID='C' kind='sensor' editable='true'/>        |
          <Condition ID='C' type='safety'/>                        | warning model-entry
          <Condition ID='C' _safety='true'/>                       | error model-entry
          <Condition ID='C' _colour='red'/>                        | warning model-entry
          <Action ID='C' _skipIf='done'/>                          | error model-entry
          <Action ID='C' _parallel='true'/>                        | warning model-entry
          <Action ID='C' _habits='safe_on_success'/>               | warning model-entry
          <Action ID='C' _allow_effects='logs'/>                   | warning model-entry
          <Condition ID='C' _habits='long'/>                       | warning model-entry
          <Conditon ID='C' _kind='safety'/>                        | error model-entry
          <IsPathClear _kind='safety'/>                            | warning model-entry
          <EditorSettings zoom='2'/>                               |
          <Condition ID='C'><kind>safety</kind></Condition>        | warning model-entry
          <Action ID='C'><input_port name='p' _reads='k'/></Action>  | error model-entry
          <Action ID='C'><input_port name='p' defualt='1'/></Action> | warning model-entry
          """)
  void inAModel(String entry, String finding) {
    assertThat(found(file("<AlwaysSuccess/>", models(entry)))).isEqualTo(listed(finding));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          <BehaviorTree ID='B' _while='ok'><AlwaysSuccess/></BehaviorTree>       | error file-structure
          <BehaviorTree ID='B' _description='x'><AlwaysSuccess/></BehaviorTree>  |
          <Condition ID='C' _kind='safety'/>                                     | warning file-structure
          <TreeNodesModel _kind='safety'/>                                       | error file-structure
          """)
  void besideTheTrees(String section, String finding) {
    assertThat(found(file("<AlwaysSuccess/>", section))).isEqualTo(listed(finding));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          <IsPathClear/>   | <Condition ID='IsPathCler' _kind='safety'/>    | error lost-declaration
          <IsPathClear/>   | <Condition ID='isPathClear' _kind='safety'/>   | error lost-declaration
          <IsPathClear/>   | <Condition ID='PathClear' _kind='safety'/>     | warning lost-declaration
          <IsPathClear/>   | <Condition ID='IsPathCler' _kind='pure'/>      | warning lost-declaration
          <Work/>          | <Action ID='Wrok' _writes='pose'/>             | warning lost-declaration
          <IsDoorShutt/>   | <Condition ID='IsDoorShut' _kind='safety'/>    | error lost-declaration
          <IsPathClear/>   | <Condition ID='IsPathCler'/>                   |
          <IsPathClear/>   | <Condition ID='IsPathClear2' _kind='safety'/>  |
          <IsBatteryLow/>  | <Condition ID='IsBatteryOK' _kind='safety'/>   |
          <AlwaysSuccess/> | <Action ID='AlwaysSuccess' _writes='pose'/>    | warning lost-declaration
          <AlwaysSuccess/> | <Condition ID='AlwaysSuccess' _kind='safety'/> | error lost-declaration
          """)
  void inAFileOfKinds(String node, String entry, String finding) {
    assertThat(found(file(node, models(PALETTE)), models(entry))).isEqualTo(listed(finding));
  }

  @Test
  void twoEntriesThatContradictEachOther() {
    String tree = file("<IsPathClear/>", "");
    String onSuccess = "<Condition ID='IsPathClear' _habits='safe_on_success'/>";
    String onFailure = onSuccess.replace("success", "failure");

    assertThat(found(tree, models(onSuccess), models(onFailure)))
        .containsExactly("error model-entry");
    assertThat(found(tree, models(onSuccess + onFailure))).containsExactly("error model-entry");
    assertThat(found(tree, models(onSuccess), models(onSuccess))).isEmpty();
  }

  @Test
  void twoLibrariesThatDefineOneTree() {
    String caller = file("<SubTree ID='Dock'/>", "");
    String one = "<BehaviorTree ID='Dock'><AlwaysSuccess/></BehaviorTree>";
    String other = one.replace("Success", "Failure");

    assertThat(found(caller, one, other)).containsExactly("error duplicate-tree");
    assertThat(found(caller, one, one)).isEmpty();
    assertThat(found(file("<AlwaysSuccess/>", ""), one, other)).isEmpty();
    assertThat(found(file("<SubTree ID='Dock'/>", one), other))
        .containsExactly("warning duplicate-tree");
  }

  @Test
  void aThresholdThatCannotBeMetStopsTheLoad() {
    String xml = "<Parallel success_count='3'><AlwaysSuccess/><AlwaysSuccess/></Parallel>";

    assertThatThrownBy(() -> new Loader(new Nodes()).load(XmlReader.read("t.xml", xml)))
        .hasMessageContaining("[impossible-threshold]");
  }

  @Test
  void textInBracesIsTakenForAKey() {
    new Marked(TextTakenForKey.RULE)
        .check(
            """
            <Say text='{"gain": 0.8}'/> <!-- warning: 'text' of Say -->
            <Say text='{gain: 0.8}'/> <!-- warning: never gets this text -->
            <Say text='{x};{y}'/> <!-- warning: name of a key -->
            <SubTree ID='Sub' at='{1, 2}'/> <!-- warning: 'at' -->
            <Say text='{robot::name}'/> <Say text='{=}'/> <Say text='[{"gain": 0.8}]'/>
            <Count value='{a,b}'/> <Say text='{a,b}'/>
            --
            <Work/>
            """);
  }

  @Test
  void anEmptyValueMakesWayForTheDefault() {
    String model =
        models(
            "<Action ID='Go'><input_port name='speed' type='double' default='1.5'/>"
                + "<input_port name='laps' type='int'/></Action>");
    Marked rule = new Marked(PlanRules.BAD_LITERAL);

    rule.mends(file("<Go speed='' laps='2'/>", model), file("<Go laps='2'/>", model));
    rule.findsButDoesNotMend(file("<Go laps=''/>", model));
  }

  @Test
  void everyAttributeThatThePlannerReadsIsListed() throws IllegalAccessException {
    for (Field constant : Attributes.class.getFields()) {
      if (constant.get(null) instanceof String name && name.startsWith("_")) {
        assertThat(Declarations.isKnown(name)).as(name).isTrue();
      }
    }
    assertThat(Declarations.OF_USES)
        .containsAll(Stream.of(Hook.values()).map(Hook::attribute).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "wheel, warning lost-declaration",
    "Wheels, warning lost-declaration",
    "wheesl, warning lost-declaration",
    "wheels,",
    "wheel;wheels,",
    "wheels2,",
    "arm,"
  })
  void aClaimThatIsNearlyAnother(String claim, String finding) {
    String tree = "<Sequence><Work _claims='wheels'/><Work _claims='%s'/></Sequence>";

    assertThat(found(file(tree.formatted(claim), models(PALETTE)))).isEqualTo(listed(finding));
  }

  private static String file(String node, String sections) {
    return "<root BTCPP_format='4' main_tree_to_execute='Main'><BehaviorTree ID='Main'>%s</BehaviorTree>%s</root>"
        .formatted(node, sections);
  }

  private static String models(String entries) {
    return "<TreeNodesModel>" + entries + "</TreeNodesModel>";
  }

  private static List<String> listed(String finding) {
    return Stream.ofNullable(finding).toList();
  }

  private static List<String> found(String file, String... libraries) {
    Loader loader = new Loader(new Nodes());
    for (int i = 0; i < libraries.length; i++) {
      loader.library(XmlReader.read("library" + i + ".xml", libraries[i]));
    }
    return Checker.atLoad(loader.plan(XmlReader.read("tree.xml", file)), Mode.DEFAULT).stream()
        .filter(finding -> finding.grade().severity(Mode.DEFAULT) != Severity.NOTE)
        .map(finding -> finding.grade().severity(Mode.DEFAULT) + " " + finding.rule().name())
        .toList();
  }
}
