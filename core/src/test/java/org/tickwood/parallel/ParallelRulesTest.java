package org.tickwood.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.check.Checker;
import org.tickwood.check.ChildNeverStarts;
import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.plan.Plan;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.xml.XmlReader;

/** Each row is a tree and all that is found in it: rule, key, and severity in compat mode. */
class ParallelRulesTest {
  private static final String REST =
      """
      <BehaviorTree ID='Out'><Write to='{out}'/></BehaviorTree>
      <BehaviorTree ID='Deep'><SubTree ID='Out' out='{result}'/></BehaviorTree>
      <BehaviorTree ID='Global'><Write to='{@k}'/></BehaviorTree>
      <BehaviorTree ID='Pair'><Parallel><Write to='{mine}'/><Write to='{mine}'/></Parallel></BehaviorTree>
      <TreeNodesModel>
        <Action ID='Read'><input_port name='from' type='double'/></Action>
        <Action ID='Write'><output_port name='to' type='double'/></Action>
        <Action ID='Copy'><input_port name='from' type='double'/><output_port name='to' type='double'/></Action>
        <Action ID='Count'><output_port name='to' type='int'/></Action>
        <Action ID='Flag'><output_port name='to' type='bool'/></Action>
        <Action ID='Say'><output_port name='to' type='std::string'/></Action>
        <Action ID='Bump'><inout_port name='at' type='double'/></Action>
        <Action ID='Default'><output_port name='k' type='double' default='{=}'/></Action>
        <Action ID='Hidden' _writes='k'/>
        <Action ID='Map'><input_port name='of' type='std::shared_ptr&lt;Map&gt;'/></Action>
        <Action ID='Plot'><output_port name='to' type='std::shared_ptr&lt;Map&gt;'/></Action>
        <Action ID='Fixed'><input_port name='of' type='std::shared_ptr&lt;const Map&gt;'/></Action>
        <Condition ID='Safe' _kind='safety'><input_port name='at' type='double'/></Condition>
        <Condition ID='Ready' _kind='invariant'/>
        <Condition ID='Clear'/>
        <Control ID='Race' _parallel='true'/>
      </TreeNodesModel>
      """;

  private static final String W = "<Write to='{k}'/>";
  private static final String R = "<Read from='{k}'/>";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <Parallel>$R$R</Parallel> |
          <Parallel><Write/><Write/>$R</Parallel> |
          <Parallel><Sequence>$W$R$W</Sequence><Read from='{other}'/></Parallel> |
          <Parallel _skipIf='k == 1' _onSuccess='k := 1'>$W<Read/></Parallel> |
          <Parallel><SubTree ID='Out'/><SubTree ID='Out'/><Read from='{out}'/></Parallel> |
          <Parallel><SubTree ID='Out' out='1'/><Read from='{out}'/></Parallel> |
          <Parallel _isolation='ordered'>$W$R$W</Parallel> |
          <PipelineSequence>$W$R</PipelineSequence> |
          <Parallel>$W$R</Parallel> | parallel-read-write k warning
          <ParallelAll>$R$W</ParallelAll> | parallel-read-write k warning
          <Race>$W$R</Race> | parallel-read-write k warning
          <Parallel><Default/>$R</Parallel> | parallel-read-write k warning
          <Parallel><Hidden/>$R</Parallel> | parallel-read-write k warning
          <Parallel><Bump at='{k}'/>$R</Parallel> | parallel-read-write k warning
          <Parallel><Read _onHalted='k := 1'/>$R</Parallel> | parallel-read-write k warning
          <Parallel>$W<Read _failureIf='k == 1'/></Parallel> | parallel-read-write k warning
          <Parallel><SetBlackboard output_key='k' value='1'/>$R</Parallel> | parallel-read-write k warning
          <Parallel><UnsetBlackboard key='k'/>$R</Parallel> | parallel-read-write k warning
          <Parallel><SubTree ID='Deep' result='{k}'/>$R</Parallel> | parallel-read-write k warning
          <Parallel><SubTree ID='Out' _autoremap='1'/><Read from='{out}'/></Parallel> | parallel-read-write out warning
          <Parallel><SubTree ID='Global'/><SubTree ID='Global'/></Parallel> | parallel-write-write k note
          <SubTree ID='Pair' mine='{k}'/> | parallel-write-write mine note
          <Parallel><Parallel>$W$R</Parallel><Read/></Parallel> | parallel-read-write k warning
          """)
  void findsTheKeysThatChildrenShare(String body, @Nullable String expected) {
    assertFinds(body, expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <Parallel>$W$W</Parallel> | parallel-write-write k note
          <Sequence><Parallel>$W$W</Parallel>$R</Sequence> | parallel-write-write k error
          <Parallel>$R$W$R</Parallel> | parallel-read-write k error
          <Parallel>$W<ReactiveSequence><Safe at='{k}'/><Read/></ReactiveSequence></Parallel> | parallel-read-write k error
          <Parallel>$W<Read _while='k == 0'/></Parallel> | parallel-read-write k note
          <Parallel>$W<ReactiveSequence><ScriptCondition code='k == 1'/><Read/></ReactiveSequence></Parallel> | parallel-read-write k note
          <Parallel>$W<ReactiveSequence>$R</ReactiveSequence></Parallel> | parallel-read-write k warning
          <ReactiveSequence><Parallel>$W<ScriptCondition code='k == 1'/></Parallel></ReactiveSequence> | parallel-read-write k warning
          <Parallel>$W<Write to='{k}' _while='k == 1'/></Parallel> | parallel-write-write k note, parallel-read-write k note
          <Parallel>$W<Write to='{k}' _while='k == 1'/>$R</Parallel> | parallel-write-write k error, parallel-read-write k warning
          <Parallel>$W<WaitValueUpdate entry='k'>$R</WaitValueUpdate></Parallel> | parallel-read-write k note
          <Parallel>$W<Precondition if='k == 1' else='RUNNING'>$R</Precondition></Parallel> | parallel-read-write k note
          <Parallel>$W<Precondition if='k == 1' else='FAILURE'>$R</Precondition></Parallel> | parallel-read-write k warning
          <Parallel><Write to='{k}' _skipIf='m != 1'/><Read from='{k}' _skipIf='m != 2'/></Parallel> | parallel-read-write k note
          <Parallel><Write to='{k}' _skipIf='m'/><Read from='{k}' _skipIf='!m'/></Parallel> | parallel-read-write k note
          <Parallel><Write to='{k}' _while='m > 2'/><Read from='{k}' _skipIf='m > 1'/></Parallel> | parallel-read-write k note
          <Parallel><Write to='{k}' _while='m > 1'/><Read from='{k}' _skipIf='m > 2'/></Parallel> | parallel-read-write k warning
          <Parallel><Write to='{k}' _skipIf='m == 1'/><Read from='{k}' _skipIf='m == 2'/></Parallel> | parallel-read-write k warning
          """)
  void gradesAConflictByItsHarm(String body, String expected) {
    assertFinds(body, expected);
  }

  /** Each side is what stands around the writer or the reader, whose place is {@code $}. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          note    # <Inverter _while='m == 1'>$</Inverter> # <Inverter _while='m == 2'>$</Inverter>
          warning # <Inverter _while='m == 1'>$</Inverter> # <Inverter _while='n == 2'>$</Inverter>
          note    # <Inverter _while='m == 9007199254740992'>$</Inverter> # <Inverter _while='m == 9007199254740993'>$</Inverter>
          warning # <Inverter _while='m == 9007199254740992'>$</Inverter> # <Inverter _while='m != 9007199254740993'>$</Inverter>
          note    # <Inverter _while='m == 10'>$</Inverter> # <Inverter _while='m != 10.0'>$</Inverter>
          warning # <Inverter _while='m >= 1'>$</Inverter> # <Inverter _while='m == 1'>$</Inverter>
          note    # <Inverter _while='m'>$</Inverter> # <Inverter _while='m == 0'>$</Inverter>
          note    # <Inverter _while="m == 'a'">$</Inverter> # <Inverter _while="m == 'b'">$</Inverter>
          warning # <Inverter _while="m == 'a'">$</Inverter> # <Inverter _while="m != 'b'">$</Inverter>
          note    # <Inverter _while='m && n'>$</Inverter> # <Inverter _skipIf='m || x'>$</Inverter>
          note    # <Inverter _while='m && n'>$</Inverter> # <Inverter _skipIf='x || n'>$</Inverter>
          warning # <Inverter _while='m || n'>$</Inverter> # <Inverter _skipIf='m'>$</Inverter>
          warning # <Inverter _while='m'>$</Inverter> # <Inverter _skipIf='m && n'>$</Inverter>
          note    # <Precondition if='m'>$</Precondition> # <Precondition if='!m'>$</Precondition>
          note    # <Sequence><ScriptCondition code='m'/>$</Sequence> # <Inverter _skipIf='m'>$</Inverter>
          warning # <Fallback><ScriptCondition code='m'/>$</Fallback> # <Inverter _skipIf='m'>$</Inverter>
          warning # <Sequence><ScriptCondition code='m' _skipIf='x'/>$</Sequence> # <Inverter _skipIf='m'>$</Inverter>
          """)
  void guardsThatExcludeEachOtherMakeAConflictHarmless(
      String severity, String writer, String reader) {
    assertFinds(
        "<Parallel>" + writer.replace("$", W) + reader.replace("$", R) + "</Parallel>",
        "parallel-read-write k " + severity);
  }

  @Test
  void aGuardOnAKeyThatAChildWritesExcludesNothing() {
    assertFinds(
        "<Parallel><Write to='{k}' _while='m' _post='m = 0'/><Read from='{k}' _failureIf='m'/></Parallel>",
        "parallel-read-write m warning, parallel-read-write k warning");
  }

  @Test
  void twoWritersThatExcludeEachOtherLoseNothing() {
    assertFinds(
        "<Sequence><Parallel><Write to='{k}' _while='m'/><Write to='{k}' _skipIf='m'/></Parallel>$R</Sequence>",
        "parallel-write-write k note");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          | $R$W$R |
          | <Bump at='{k}'/>$R |
          | $W$W | parallel-write-write k note
          k:mean | $W$W$R |
          {k}:equal | <Say to='{k}'/><Say to='{k}'/> |
          k:max | <Sequence>$W<Copy from='{k}' to='{seen}'/></Sequence>$W |
          k:max | <Script code='k := 1; k += 1'/>$W |
          k:max | <Write to='{k}' _skipIf='k > 1'/>$W |
          k:max | <Script code='seen := k; k = 1'/>$W |
          k:max | <Script code='t := k; u := 1; k = t'/>$W | parallel-write-write k warning
          k:max | <Script code='k = (t := k) + 1'/>$W | parallel-write-write k warning
          k:max | <Script code='k += 1'/>$W | parallel-write-write k warning
          k:max | <Script code='1; t := k; k = t'/>$W | parallel-write-write k warning
          k:max | <Script code='1; seen := k; k = 1'/>$W |
          k:max | <Flag to='{k}'/><Flag to='{k}'/> |
          k:mean | <Flag to='{k}'/><Flag to='{k}'/> | bad-merge k warning
          k:max | <Bump at='{k}'/>$W | parallel-write-write k warning
          k:max | <Sequence><Copy from='{k}' to='{t}'/><Script code='k = t'/></Sequence>$W | parallel-write-write k warning
          k:median | $W$W | bad-merge k warning
          k:min | <Say to='{k}'/><Say to='{k}'/> | bad-merge k warning
          k:mean | <Count to='{k}'/><Count to='{k}'/> | bad-merge k warning
          k:longest | $W$W | bad-merge k warning
          k:longest | <Say to='{k}'/><Say to='{k}'/> |
          k:mean | $W$R | needless-merge k warning
          | $W<ReactiveSequence><Safe at='{k}'/><Read/></ReactiveSequence> | safety-one-tick-late k warning
          | <Map of='{m}'/><Map of='{m}'/> | shared-mutable-object m warning
          | <Map of='{m}'/><Plot to='{m}'/> | shared-mutable-object m warning
          | <Fixed of='{m}'/><Fixed of='{m}'/> |
          """)
  void checksASnapshot(@Nullable String merge, String children, @Nullable String expected) {
    String merges = merge == null ? "" : " _merge='" + merge + "'";
    assertFinds(
        "<Parallel _isolation='snapshot'" + merges + ">" + children + "</Parallel>", expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <Parallel><Mystery a='{k}'/>$R</Parallel> | unchecked-sharing k note
          <Parallel><Mystery a='{k}'/><Mystery a='{j}'/></Parallel> |
          <Parallel><SubTree ID='Lost' _autoremap='true'/>$R</Parallel> | unchecked-sharing null note
          <Parallel><SetBlackboard output_key='{which}' value='1'/>$R</Parallel> | unchecked-sharing null note
          <Parallel success_count='1'><Clear/>$R</Parallel> | child-never-starts null warning
          <Parallel success_count='1' failure_count='2'><Clear/>$R</Parallel> |
          <Parallel success_count='1' failure_count='2'><Script code='a := 1'/>$R</Parallel> | child-never-starts null warning
          <Parallel success_count='2' failure_count='2'><Clear/><Clear/><Clear/>$R</Parallel> | child-never-starts null warning
          <Parallel><Sequence><Clear/><AlwaysFailure/></Sequence>$R</Parallel> | child-never-starts null warning
          <Parallel><Clear/>$R</Parallel> |
          <Parallel failure_count='2'><AlwaysFailure/>$R</Parallel> | child-never-starts null warning
          <Parallel success_count='1'><AlwaysFailure/>$R</Parallel> | child-never-starts null warning
          <Parallel success_count='0'><Clear/>$R</Parallel> | child-never-starts null warning
          <Parallel><SetBlackboard output_key='{which}' value='1'/></Parallel> |
          <Parallel success_count='1'>$R<Clear/></Parallel> |
          <Parallel success_count='1'><Clear _skipIf='a'/>$R</Parallel> |
          <Parallel success_count='{n}'><Clear/>$R</Parallel> |
          <Parallel success_count='1' _isolation='snapshot'><Clear/>$R</Parallel> |
          """)
  void saysWhatItCannotSeeAndWhatNeverStarts(String body, @Nullable String expected) {
    List<Finding> findings = new ArrayList<>(find(body, Mode.DEFAULT));
    Checker.all(plan(body), Mode.DEFAULT).stream()
        .filter(it -> it.rule().equals(ChildNeverStarts.RULE))
        .forEach(findings::add);

    assertThat(summary(findings)).isEqualTo(Objects.toString(expected, ""));
  }

  @Test
  void aFindingNamesEachWriterAndTheRemapsBetween() {
    Finding finding =
        find("<Parallel>\n<SubTree ID='Deep' result='{k}'/>\n$W</Parallel>", Mode.DEFAULT).get(0);

    assertThat(finding.span().line()).isEqualTo(2);
    assertThat(finding.grade().stopsLoading(Mode.DEFAULT)).isTrue();
    assertThat(finding.remarks())
        .extracting(remark -> remark.span().line() + ": " + remark.message())
        .containsExactly(
            "6: in child 1, Write writes 'out' through to",
            "7: 'out' in SubTree Out is 'result' outside it",
            "3: 'result' in SubTree Deep is 'k' outside it",
            "4: in child 2, Write writes 'k' through to");
    assertThat(finding.suggestion()).contains("own key", "Sequence", "_merge=\"k:", "ordered");
  }

  @Test
  void manyWritersGiveOneShortFinding() {
    List<Finding> findings = find("<Parallel>" + W.repeat(1000) + "</Parallel>", Mode.DEFAULT);

    assertThat(findings).hasSize(1);
    assertThat(findings.get(0).remarks()).hasSize(4).last().asString().contains("and 996 more");
  }

  @Test
  void aMutableObjectIsAWarningAndUnderASnapshotARefusal() {
    String children = "<Use of='{k}'/><Use of='{k}'/></Parallel>";

    assertThat(find("<Parallel>" + children, Mode.DEFAULT))
        .extracting(Finding::grade)
        .containsExactly(Grade.WARNING);
    assertThat(find("<Parallel _isolation='snapshot'>" + children, Mode.DEFAULT))
        .extracting(Finding::grade)
        .containsExactly(Grade.REFUSED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <Parallel _isolation='snapshot'>$R$W$R</Parallel> | parallel-read-write k warning, ignored-attribute null warning
          <Parallel _isolation='snapshot' _merge='k:max'>$W$W</Parallel> | parallel-write-write k note, ignored-attribute null warning
          <Sequence><Parallel _isolation='snapshot' _merge='k:max'>$W$W</Parallel>$R</Sequence> | parallel-write-write k warning, ignored-attribute null warning
          <Parallel _isolation='ordered'>$W$R</Parallel> |
          <Clear _cache_ms='5'/> | ignored-attribute null warning
          <Clear _async_ms='5' _if_stale='FAILURE'/> | ignored-attribute null warning
          <Clear _kind='pure'/> | ignored-attribute null warning
          <Clear _kind='live' _guards=''/> |
          <Sequence><Ready/><Ready/></Sequence> | ignored-attribute null warning
          <AnyOf><Clear/><Clear/></AnyOf> | not-in-btcpp null error
          """)
  void compatModeSaysWhatBehaviorTreeCppWillNotDo(String body, @Nullable String expected) {
    assertThat(summary(find(body, Mode.COMPAT))).isEqualTo(Objects.toString(expected, ""));
    assertThat(find(body, Mode.DEFAULT)).isEmpty();
  }

  private static void assertFinds(String body, @Nullable String expected) {
    assertThat(summary(find(body, Mode.DEFAULT))).isEqualTo(Objects.toString(expected, ""));
  }

  private static String summary(List<Finding> findings) {
    return findings.stream()
        .map(it -> it.rule().name() + " " + it.key() + " " + it.grade().severity(Mode.COMPAT))
        .collect(Collectors.joining(", "));
  }

  /** The body starts on line 2. What planning finds is left out. */
  private static List<Finding> find(String body, Mode mode) {
    Plan plan = plan(body);
    assertThat(plan.findings()).noneMatch(finding -> finding.grade() == Grade.FATAL);
    return Checker.atLoad(plan, mode).stream()
        .filter(finding -> !plan.findings().contains(finding))
        .toList();
  }

  private static Plan plan(String body) {
    Nodes nodes =
        new Nodes()
            .merge("longest", String.class, Collections::max)
            .action(
                "Use",
                ports -> {
                  Input<StringBuilder> text = ports.input("of", StringBuilder.class);
                  return tick -> Status.of(text.get(tick).append('!').length() > 0);
                });
    String xml =
        "<root BTCPP_format='4' main_tree_to_execute='Main'><BehaviorTree ID='Main'>\n%s\n</BehaviorTree>\n%s</root>"
            .formatted(body.replace("$W", W).replace("$R", R), REST);
    return new Loader(nodes).plan(XmlReader.read("tree.xml", xml));
  }
}
