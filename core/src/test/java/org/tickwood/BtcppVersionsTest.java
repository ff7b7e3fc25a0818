package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.Rig.play;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.check.Checker;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.source.Mode;
import org.tickwood.source.Severity;
import org.tickwood.version.BtcppVersion;
import org.tickwood.xml.XmlReader;

/** Each difference, in the last version on one side of it and the first on the other. */
class BtcppVersionsTest {
  private final Rig rig = new Rig(Engine.INTERPRETED);

  private static String file(String main) {
    return "<root main_tree_to_execute='M'><BehaviorTree ID='M'>"
        + main
        + "</BehaviorTree>"
        + "<BehaviorTree ID='S'><Sequence><SetBlackboard output_key='_k' value='inner'/></Sequence></BehaviorTree></root>";
  }

  private Instance start(String version, String xml) {
    return start(rig, version, xml);
  }

  private static Instance start(Rig rig, String version, String xml) {
    BtcppVersion btcpp = BtcppVersion.of(version);
    return rig.loader
        .btcpp(btcpp)
        .load(XmlReader.read("t.xml", xml, btcpp))
        .newInstance(null, rig.clock);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "4", "3.7", "3.80", "5.0", "4.6.x", "4.1000", "jazzy"})
  void anUnknownVersionIsRefused(String text) {
    assertThatThrownBy(() -> BtcppVersion.of(text)).hasMessageContaining("write 3.8");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          4.1    | <Sequence>a=S b=S</Sequence> | a:S > RUNNING, b:S > SUCCESS
          4.2.0  | <Sequence>a=S b=S</Sequence> | a:S b:S > SUCCESS
          4.1    | <Fallback>a=F b=S</Fallback> | a:F > RUNNING, b:S > SUCCESS
          3.8    | <SequenceStar>a=S b=FR</SequenceStar> | a:S b:F > FAILURE, b:R > RUNNING, halt, b:halted a:S b:R > RUNNING
          4.4.0  | <SequenceWithMemory>a=S b=R</SequenceWithMemory> | a:S > RUNNING, halt, a:S > RUNNING
          4.4.1  | <SequenceWithMemory>a=S b=R</SequenceWithMemory> | a:S > RUNNING, halt, b:R > RUNNING
          3.8    | <ReactiveSequence>a=SSFS <SequenceStar>b=S c=R</SequenceStar></ReactiveSequence> | a:S b:S c:R > RUNNING, a:S c:R > RUNNING, a:F c:halted > FAILURE, a:S b:S c:R > RUNNING
          3.8    | <Repeat num_cycles='2'>a=S</Repeat> | a:S a:S > SUCCESS
          4.0.1  | <Repeat num_cycles='2'>a=S</Repeat> | a:S > RUNNING, a:S > SUCCESS
          3.8    | <RetryUntilSuccesful num_attempts='2'>a=F</RetryUntilSuccesful> | a:F a:F > FAILURE
          4.6    | <Repeat num_cycles='0'>a=S</Repeat> | > SKIPPED
          4.7.0  | <Repeat num_cycles='0'>a=S</Repeat> | > SUCCESS
          4.5    | <ReactiveSequence>a=RS b=R</ReactiveSequence> | a:R > RUNNING, error
          4.6.0  | <ReactiveSequence>a=RS b=R</ReactiveSequence> | a:R > RUNNING, a:S b:R > RUNNING
          4.3.7  | <ReactiveSequence>a=RSS b=SR</ReactiveSequence> | a:R > RUNNING, a:S b:S > SUCCESS, error
          4.3.8  | <ReactiveSequence>a=RSS b=SR</ReactiveSequence> | a:R > RUNNING, a:S b:S > SUCCESS, a:S b:R > RUNNING
          4.3.7  | <ReactiveFallback>a=RF b=R</ReactiveFallback> | a:R > RUNNING, a:F b:R > RUNNING
          4.3.8  | <ReactiveFallback>a=RF b=R</ReactiveFallback> | a:R > RUNNING, error
          4.5.0  | <Switch2 variable='1.0' case_1='1' case_2='x'>a=S b=S c=S</Switch2> | c:S > SUCCESS
          4.5.1  | <Switch2 variable='1.7' case_1='1.2' case_2='1.7'>a=S b=S c=S</Switch2> | a:S > SUCCESS
          4.10.0 | <Switch2 variable='1.7' case_1='1.2' case_2='1.7'>a=S b=S c=S</Switch2> | b:S > SUCCESS
          4.6    | <Precondition if='n == 1'>a=R</Precondition> | a:R > RUNNING, n=2, a:halted > FAILURE
          4.7.0  | <Precondition if='n == 1'>a=R</Precondition> | a:R > RUNNING, n=2, a:R > RUNNING
          4.6    | <LoopString queue='x'>a=S</LoopString> | a:S > RUNNING, > SUCCESS, > SUCCESS
          4.7.0  | <LoopString queue='x'>a=S</LoopString> | a:S > RUNNING, > SUCCESS, a:S > RUNNING
          4.8    | <LoopString queue='{text}'>a=S</LoopString> | error
          4.9.0  | <LoopString queue='{text}'>a=S</LoopString> | a:S > RUNNING
          3.8    | <BlackboardCheckInt value_A='{n}' value_B='1.9' return_on_mismatch='RUNNING'>a=R</BlackboardCheckInt> | a:R > RUNNING, n=2, a:halted > RUNNING
          3.8    | <BlackboardCheckString value_A='{none}' value_B='x'>a=S</BlackboardCheckString> | > FAILURE
          """)
  void nodesFollowTheirVersionsRules(String version, String nodes, String story) {
    for (Engine engine : List.of(Engine.INTERPRETED, Engine.GENERATED)) {
      Rig own = new Rig(engine);
      own.loader.mode(Mode.COMPAT).entry("n", 1).entry("text", "x;y");
      Instance tree =
          start(own, version, nodes.replaceAll("\\b([a-c])=([SFR]+)", play("$1", "$2")));
      for (String step : story.split(", ", -1)) {
        switch (step) {
          case "halt" -> tree.halt();
          case "n=2" -> tree.set("n", 2);
          case "error" -> assertThatThrownBy(tree::tick).isInstanceOf(TickException.class);
          default -> own.expect(tree, step.replace(">", "->"));
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          4.8.4 # x := "lab"               # lab
          4.9.0 # x := "lab"               #
          4.8.4 # x := 1 + \\~ 2           # 3.0
          4.8.4 # x := +2                  # 2
          4.8.4 # größe := 2; x := größe   # 2
          4.8.4 # x := 'größe'             #
          4.8.4 # x := true                # 1
          4.9.0 # x := true                # 1.0
          4.8.4 # trueish := 1             #
          4.8.4 # x := 1;                  #
          4.8.4 # y := 1 x := 2            #
          4.8.4 # x := y := 1              #
          4.8.4 # x := 0 ? 1 : 1 + 1 ? 2 : 3 #
          4.8.4 # x := 1 || 1 && 0         # 0.0
          4.9.0 # x := 1 || 1 && 0         # 1.0
          4.8.4 # x := !0 && 1 + 1 > 1     #
          4.8.4 # x := !0 && (1 + 1) > 1   # 1.0
          4.6.2 # x := 9 - 3 + 2           # 8.0
          4.7.0 # x := 9 - 3 + 2           # 4.0
          4.8.4 # x := 8 / 2 * 2           # 2.0
          4.9.0 # x := 9 - 3 + 2           # 8.0
          4.5.2 # x := 1 == -1             # 0.0
          4.6.0 # x := 1 == -1             #
          4.7.0 # x := 1 == -1             # 0.0
          4.5.2 # x := 'a' .. 'b'          #
          4.6.0 # x := 'a' .. 1 + 1        # a2.000000
          4.7.0 # x := 'a' .. 1 + 1        #
          4.5.2 # @x := 1                  #
          4.3.7 # y := 1;~ x := 2          #
          4.3.8 # y := 1;~ x := 2          # 2
          """)
  void scriptsHaveTheirVersionsGrammar(String version, String script, String value) {
    String xml = "<Script code=\"" + script.replace("\"", "&quot;").replace('~', '\n') + "\"/>";
    if (value == null) {
      assertThatThrownBy(() -> start(version, xml)).hasMessageContaining("script-syntax");
    } else {
      Instance tree = start(version, xml);
      tree.tick();
      assertThat(String.valueOf(tree.get("x"))).isEqualTo(value);
    }
  }

  @Test
  void aScriptOfAnotherVersionNamesThatVersion() {
    assertThatThrownBy(() -> rig.start("<Script code='x := \"lab\"'/>"))
        .hasMessageContaining("up to 4.8.4");
    assertThatThrownBy(() -> start("4.6", "<Script code='x := 1;'/>"))
        .hasMessageContaining("from 4.9 on");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          4.4.1 # <LoopString queue='v' value='k'><AlwaysSuccess/></LoopString> # k # v
          4.4.2 # <LoopString queue='v' value='k'><AlwaysSuccess/></LoopString> # k # old
          4.3.3 # <SetBlackboard value='${k}' output_key='j'/> # j # old
          4.3.4 # <SetBlackboard value='${k}' output_key='j'/> # j # ${k}
          3.8.6 # <SetBlackboard value='v' output_key='{k}'/> # k # v
          3.8   # <SetBlackboard value='v' output_key='{k}'/> # old # v
          4.4.1 # <SetBlackboard value='v' output_key='{k}'/> # k # v
          4.4.2 # <SetBlackboard value='v' output_key='{k}'/> # old # v
          3.8   # <SubTree ID='S' __shared_blackboard='true'/> # _k # inner
          4.4.2 # <SubTree ID='S' _autoremap='true'/> # _k # inner
          4.4.3 # <SubTree ID='S' _autoremap='true'/> # _k # old
          """)
  void portsHaveTheirVersionsMeaning(String version, String nodes, String key, String value) {
    rig.loader.entry("k", "old").entry("_k", "old");
    Instance tree = start(version, file(nodes));
    tree.tick();

    assertThat(tree.get(key)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({"4.9.0,1.50", "4.9.1,1.5"})
  void aSubtreesLiteralWasText(String version, String read) {
    String xml =
        "<root main_tree_to_execute='M'><BehaviorTree ID='M'><SubTree ID='S' p='1.50'/></BehaviorTree>"
            + "<BehaviorTree ID='S'>"
            + "<Script code='@read := p'/>"
            + "</BehaviorTree></root>";
    Instance tree = start(version, xml);
    tree.tick();

    assertThat(tree.get("read")).hasToString(read);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          4.8   # 4.9.0 # not-in-version # <TryCatch><A/><A/></TryCatch>
          4.2   # 4.3.0 # not-in-version # <Sleep msec='1'/>
          3.8   # 4.0.1 # not-in-version # <SequenceWithMemory><A/></SequenceWithMemory>
          3.8   # 4.0.1 # not-in-version # <A _skipIf='1'/>
          3.8   # 4.0.1 # not-in-version # <SubTree ID='S' _autoremap='true'/>
          3.8   # 4.0.1 # not-in-version # <Parallel><A/></Parallel>
          3.8   # 4.0.1 # not-in-version # <Parallel success_count='1'><A/></Parallel>
          4.0.1 # 3.8   # old-format     # <SequenceStar><A/></SequenceStar>
          3.8   # 4.0.1 # old-format     # <SubTree ID='S' p='{k}'/>
          4.5.1 # 4.5.2 # not-in-version # <A p='{=}'/>
          4.5.2 # 4.6.0 # not-in-version # <SubTree ID='S' p='{=}'/>
          4.5.2 # 4.6.0 # not-in-version # <A p='{@k}'/>
          4.8   # 4.9.0 # not-in-version # <Script code='x := 1 - 2 + 3'/>
          4.6   # 4.9.0 # not-in-version # <Script code='x := 1 || 0 && 0'/>
          4.3.4 # 4.3.5 # child-count    # <WhileDoElse><A/><A/></WhileDoElse>
          4.8.4 # 4.8.3 # name-clash     # <Sequence><SubTree ID='S' name='n'/><SubTree ID='S' name='n'/></Sequence>
          4.8.4 # 4.8.3 # invalid-name   # <my.node/>
          4.7.0 # 4.6   # btcpp-bug      # <ReactiveSequence><Action ID='A'/></ReactiveSequence>
          4.5.1 # 4.5.2 # btcpp-bug      # <A _post='x := 1'/>
          4.5.1 # 4.5.2 # btcpp-bug      # <ScriptCondition code="1 == '1'"/>
          4.6   # 4.7.0 # btcpp-bug      # <Precondition if='1'><A/></Precondition>
          4.8   # 4.9.0 # btcpp-bug      # <WaitValueUpdate entry='k'><A/></WaitValueUpdate>
          """)
  void oneVersionReportsWhatAnotherTakes(
      String reporting, String taking, String rule, String nodes) {
    assertThat(loudRules(reporting, nodes)).containsExactly(rule);
    assertThat(loudRules(taking, nodes)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"3,4.6", "4,3.8"})
  void aDocumentThatWasReadInAnotherFormatIsRefused(String format, String version) {
    String xml = file("<AlwaysSuccess/>").replace("<root", "<root BTCPP_format='" + format + "'");

    assertThat(start(version, xml).tick()).isEqualTo(Status.SUCCESS);
    assertThatThrownBy(() -> rig.loader.load(Rig.xml(xml)))
        .hasMessageContaining("was read as format " + format);
  }

  @Test
  void anIdThatAVersionLacksMayBeTheUsersOwn() {
    assertThat(loudRules("4.2", "<Sleep seconds='2'/>")).isEmpty();
    assertThat(loudRules("4.3", "<Sleep seconds='2'/>")).contains("unknown-port");
  }

  private static List<String> loudRules(String version, String nodes) {
    BtcppVersion btcpp = BtcppVersion.of(version);
    Loader loader = new Loader(new Nodes()).btcpp(btcpp);
    return Checker.all(loader.plan(XmlReader.read("t.xml", file(nodes), btcpp)), Mode.COMPAT)
        .stream()
        .filter(finding -> finding.grade().severity(Mode.COMPAT) != Severity.NOTE)
        .map(finding -> finding.rule().name())
        .toList();
  }
}
