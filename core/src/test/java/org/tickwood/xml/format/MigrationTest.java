package org.tickwood.xml.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.model.NodeModel;
import org.tickwood.plan.Plan;
import org.tickwood.source.Finding;
import org.tickwood.source.Source;
import org.tickwood.xml.XmlReader;

class MigrationTest {
  private static final Map<String, NodeModel> MODELS =
      XmlReader.read(
              "m",
              "<TreeNodesModel><Action ID='Plan'><output_port name='path'/></Action>"
                  + "</TreeNodesModel>")
          .models();

  /** Pairs of lines: format 3, then format 4. */
  private static final String CASES =
      """
      <SequenceStar name='s'><!-- why --> <A/></SequenceStar >
      <SequenceWithMemory name='s'><!-- why --> <A/></SequenceWithMemory>
      <SequenceStar reset_on_failure="true"><A/></SequenceStar>
      <Sequence><A/></Sequence>
      <SequenceStar reset_on_failure="true"name="s"><A/></SequenceStar>
      <Sequence name="s"><A/></Sequence>
      <Decorator ID="RetryUntilSuccesful" num_attempts='2'><A/></Decorator>
      <Decorator ID="RetryUntilSuccessful" num_attempts='2'><A/></Decorator>
      <Parallel success_threshold='1' failure_threshold = "2"><A/></Parallel>
      <Parallel success_count='1' failure_count = "2"><A/></Parallel>
      <Root> <ParallelNode threshold="1"><A/></ParallelNode> </Root>
       <Parallel success_count="1" failure_count="-1"><A/></Parallel>
      <SubTree ID="Sub" name="n" target="goal"/>
      <SubTree ID="Sub" name="n" target="{goal}"/>
      <SubTree ID="Sub" __shared_blackboard="true" target="goal"/>
      <!-- had no effect in format 3: target="goal" --><SubTree ID="Sub" _autoremap="true"/>
      <SubTree __shared_blackboard="false" ID="Sub" target="goal"/>
      <SubTree ID="Sub" target="{goal}"/>
      <SubTreePlus ID="Sub" __autoremap="1" a="text" b="${k}"/>
      <SubTree ID="Sub" _autoremap="1" a="text" b="{k}"/>
      <Sub target="goal"/>
      <SubTree target="{goal}" ID="Sub"/>
      <SetBlackboard output_key="{k}" value="1"/>
      <SetBlackboard output_key="k" value="1"/>
      <Plan path="route" goal="home"/>
      <Plan path="{route}" goal="home"/>
      <ReactiveSequence><Condition ID="Ok" a="1"/></ReactiveSequence>
      <ReactiveSequence><Ok a="1"/></ReactiveSequence>
      <BlackboardCheckString value_A="{k}" value_B="x"> <A/></BlackboardCheckString>
      <ReactiveSequence> <ScriptCondition code="k == 'x'"/> <A/></ReactiveSequence>
      <BlackboardCheckInt value_A="{k}" value_B="1" return_on_mismatch="SUCCESS"><A/></BlackboardCheckInt>
      <ReactiveFallback><ScriptCondition code="k != 1"/><A/></ReactiveFallback>
      <BlackboardCheckBool value_A="{k}" value_B="True" return_on_mismatch="RUNNING"><A/></BlackboardCheckBool>
      <ReactiveSequence><Precondition if="k == true" else="RUNNING"><AlwaysSuccess/></Precondition><A/></ReactiveSequence>
      """;

  static Stream<Arguments> cases() {
    List<String> lines = CASES.lines().toList();
    return IntStream.range(0, lines.size() / 2)
        .mapToObj(i -> Arguments.of(lines.get(2 * i), lines.get(2 * i + 1)));
  }

  private static String file(String format, String nodes) {
    String trees = XmlReaderTest.tree("Main", nodes) + XmlReaderTest.tree("Sub", "<A/>");
    return "<root" + format + ">" + trees + "</root>";
  }

  private static String shapeOf(String xml) {
    Plan plan =
        new Loader(new Nodes()).main("Main").plan(XmlReader.read("t", xml).withModels(MODELS));
    return XmlWriterTest.shape(plan.document().trees().get("Main").root());
  }

  @ParameterizedTest
  @MethodSource("cases")
  void readingAndRewritingAgree(String old, String current) {
    String before = file("", old);
    String after = file(" BTCPP_format=\"4\"", current);

    assertThat(Migration.of(new Source("t", before), MODELS::get).text()).isEqualTo(after);
    assertThat(Migration.of(new Source("t", after), MODELS::get).changesText()).isFalse();
    assertThat(shapeOf(before)).isEqualTo(shapeOf(after));
  }

  @Test
  void aBareNodeWithNoSignOfAgeIsInFormat4() {
    Source bare = new Source("t", "<SubTree ID='Sub' target='goal'/>");
    Source labelled = new Source("t", "<A BTCPP_format='x'/>");

    assertThat(Migration.of(bare, MODELS::get).changesText()).isFalse();
    assertThat(Migration.of(labelled, MODELS::get).changesText()).isFalse();
  }

  @Test
  void aFileThatSaysFormat4IsTakenAtItsWord() {
    String nodes = "<SequenceStar><SubTree ID='Sub' __shared_blackboard='true'/></SequenceStar>";
    String xml = file(" BTCPP_format='4'", nodes);

    assertThat(shapeOf(xml)).startsWith("SequenceStar");
    assertThat(XmlReader.read("t", xml).findings())
        .extracting(Finding::suggestion)
        .containsExactly("use SequenceWithMemory", "use _autoremap");
  }

  @Test
  void aFileThatDoesNotSayIsKnownByItsNodes() {
    assertThat(shapeOf(file("", "<SubTree ID='Sub' a='x' _skipIf='b'/>"))).contains("a=x");
    assertThat(shapeOf(file("", "<SubTree ID='Sub' a='x' b='{y}'/>"))).contains("a=x");
    assertThat(shapeOf(file("", "<SubTree ID='Sub' a='x'/>"))).contains("a={x}");
  }
}
