package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.check.Checker;
import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.node.Output;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.Source;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;
import org.tickwood.xml.format.Migration;

/** Files that could be taken for something else than their authors meant. */
class MisreadFilesTest {
  private static final String MODELS =
      """
      <Action ID='Plan'><output_port name='path' default='{path}'/></Action>
      <Action ID='Follow'><input_port name='path' default='{path}'/></Action>
      <Action ID='Look'><inout_port name='frame'/></Action>
      <Action ID='Sleep'><input_port name='seconds'/></Action>""";

  private static String file(String format, String main, String sub) {
    return "<root %s main_tree_to_execute='M'><BehaviorTree ID='M'>%s</BehaviorTree><BehaviorTree ID='S'>%s</BehaviorTree><TreeNodesModel>%s</TreeNodesModel></root>"
        .formatted(
            format == null ? "" : "BTCPP_format='" + format + "'",
            main,
            sub == null ? "<AlwaysSuccess/>" : sub,
            MODELS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
            # <SubTree ID='S' p='0.5'/> # # old-format old-format
            # <SubTree ID='S' p='word'/> # # old-format
            # <SubTree ID='S' p='{k}'/> # # old-format
            # <SequenceStar><Script code='k := 1'/></SequenceStar> # # old-format
            # <Plan path='route'/> # # not-in-version
            # <SequenceStar><SubTree ID='S' p='word'/></SequenceStar> # #
            # <Sequence><Plan/><Follow/></Sequence> # #
          3 # <SubTree ID='S' p='0.5'/> # # old-format
          3 # <SubTree ID='S' p='{k}'/> # # old-format
          3 # <Sleep seconds='2'/> # #
          4 # <Sleep seconds='2'/> # # missing-port unknown-port
          3 # <Parallel><Look frame='base'/><Look frame='base'/></Parallel> # #
          3 # <Parallel><Look frame='k'/><Follow path='{k}'/></Parallel> # # parallel-read-write
          4 # <Sequence>Plan/> <!-- a > b --> <Follow/></Sequence> # # stray-text
          4 # <Sequence> <!-- a > b --> <Follow/> <!----> </Sequence> # #
          4 # <Follow>north</Follow> # # stray-text
          4 # <Sequence><Plan/><Follow path=''/></Sequence> # # bad-literal
          4 # <Sequence><Plan path=''/><Follow/></Sequence> # # bad-literal
          4 # <Sequence><Plan/><SubTree ID='S'/></Sequence> # <Follow/> # unwritten-key
          4 # <Sequence><Plan/><SubTree ID='S' _autoremap='1'/></Sequence> # <Follow/> #
          4 # <SubTree ID='S'/> # <Follow/> #
          4 # <SubTree ID='S' q='1.5;2;3'/> # <LoopDouble queue='{q}'><Plan/></LoopDouble> #
          4 # <SubTree ID='S' q='1;2.5'/> # <LoopInt queue='{q}'><Plan/></LoopInt> # misread-literal
          4 # <Sequence><SubTree ID='S'/><Delay delay_msec='x'><Plan/></Delay></Sequence> # <Sequence><SubTree ID='M'/><SubTree ID='S'/></Sequence> # bad-literal recursive-subtree recursive-subtree
          4 # <Plan/><Follow pth='{path}'/> # # file-structure unknown-port
          """)
  void eachGetsItsFindingsAndNoOthers(String format, String main, String sub, String rules) {
    Document document = XmlReader.read("t.xml", file(format, main, sub));

    assertThat(Checker.all(new Loader(new Nodes()).plan(document), Mode.DEFAULT))
        .filteredOn(finding -> finding.grade() != Grade.NOTE)
        .extracting(finding -> finding.rule().name())
        .containsExactlyInAnyOrder(rules == null ? new String[0] : rules.split(" "));
  }

  @Test
  void anInoutPortOfFormat3ReadsItsTextAndWritesThatKey() {
    Nodes nodes =
        new Nodes()
            .action(
                "Look",
                ports -> {
                  Input<String> in = ports.input("frame", String.class);
                  Output<String> out = ports.output("frame", String.class);
                  return tick -> {
                    out.set(tick, "read " + in.get(tick));
                    return Status.SUCCESS;
                  };
                });
    Document document = XmlReader.read("t.xml", file("3", "<Look frame='base'/>", null));
    Instance tree = new Loader(nodes).load(document).newInstance();
    tree.tick();

    assertThat(tree.get("base")).isEqualTo("read base");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          true  #   # <SubTree ID='S' p='word'/>
          false # 3 # <SubTree ID='S' p='word'/>
          false #   # <Sequence><Plan path='word'/><SubTree ID='S' p='word'/></Sequence>
          true  #   # <SubTree ID='S' p='0.5'/>
          false #   # <SubTree ID='S' p='{k}'/>
          true  #   # <Sequence><Plan path='{k}'/><SubTree ID='S' p='{k}' q='k'/></Sequence>
          true  # 3 # <SubTree ID='S' p='0.5'/>
          true  # 3 # <SubTree ID='S' p='{k}'/>
          true  #   # <SequenceStar><Script code='k := 1'/></SequenceStar>
          false # 3 # <Repeat num_cycles='2'><SequenceStar><Plan/></SequenceStar></Repeat>
          true  # 3 # <ReactiveSequence><Inverter><SequenceStar><Plan/></SequenceStar></Inverter></ReactiveSequence>
          true  # 3 # <BlackboardCheckInt value_A='{k}' value_B='2.7'><Plan/></BlackboardCheckInt>
          false # 3 # <Look frame='base'/>
          true  # 3 # <Sequence><Look frame='k'/><Follow path='{k}'/></Sequence>
          true  # 3 # <Sequence><Plan path='{_k}'/><SubTree ID='S' __shared_blackboard='1'/></Sequence>
          """)
  void migratingKnowsWhenItChangesAMeaning(boolean changes, String format, String main) {
    String xml = file(format, main, null);
    Migration migration =
        Migration.of(new Source("t", xml), XmlReader.read("t", xml).models()::get);

    assertThat(migration.changesMeaning()).as("%s", migration.findings()).isEqualTo(changes);
    assertThat(migration.text()).doesNotContain("{0.5}", "{{", "{base}");
  }

  @Test
  void aSequenceStarCanBeHaltedThroughItsCaller() {
    String xml =
        file(
            "3",
            "<Timeout msec='9'><SubTree ID='S'/></Timeout>",
            "<SequenceStar><Plan/></SequenceStar>");

    assertThat(Migration.of(new Source("t", xml), id -> null).changesMeaning()).isTrue();
  }

  @Test
  void migratingGivesASubtreesEntryNoNewEffect() {
    String entry =
        "<SubTree ID='S'><input_port name='p'/><input_port name='q' default='a--b'/></SubTree>";
    String xml = file("3", "<SubTree ID='S' p='k'/>", null).replace(MODELS, entry);

    assertThat(Migration.of(new Source("t", xml), id -> null).text())
        .contains(
            "<input_port name='p'/><!-- had no effect in format 3: <input_port name='q' default='a- -b'/> -->");
  }
}
