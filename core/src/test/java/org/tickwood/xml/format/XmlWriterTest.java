package org.tickwood.xml.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.tickwood.tree.Document;
import org.tickwood.tree.NodeBuilder;
import org.tickwood.tree.TreeNode;
import org.tickwood.tree.Trees;
import org.tickwood.xml.XmlReader;
import org.tickwood.xml.XmlWriter;

class XmlWriterTest {
  @Provide
  Arbitrary<NodeBuilder> nodes() {
    return node(3);
  }

  private static Arbitrary<NodeBuilder> node(int levels) {
    Arbitrary<List<NodeBuilder>> children =
        levels == 0 ? Arbitraries.just(List.of()) : node(levels - 1).list().ofMaxSize(3);
    return Combinators.combine(
            Arbitraries.of("Go", "Sequence", "Action", "two words", "이동"),
            children,
            Arbitraries.strings().withChars("<>&\"'\r\n\t #;x충{}").ofMaxLength(8))
        .as((id, below, value) -> Trees.node(id, below).port("p", value));
  }

  static String shape(TreeNode node) {
    return node.id()
        + node.attributes().stream().map(a -> a.name() + "=" + a.value()).toList()
        + node.children().stream().map(XmlWriterTest::shape).toList();
  }

  @Property(seed = "1", tries = 200)
  void whatIsWrittenIsReadBack(@ForAll("nodes") NodeBuilder root) {
    Document read =
        XmlReader.read("t", XmlWriter.write(List.of(Trees.tree("T", root)), null, List.of()));

    assertThat(read.findings()).isEmpty();
    assertThat(shape(read.trees().get("T").root())).isEqualTo(shape(root.build()));
  }

  @Test
  void aTreeThatWasReadKeepsItsMeaning() {
    Document old =
        XmlReader.read(
            "t",
            """
            <root><BehaviorTree ID="T"><Sequence>
              <Action ID="Pick" item="k"/><Condition ID="Unmodelled"/>
              <ReactiveSequence><Condition ID="Guard"/></ReactiveSequence>
            </Sequence></BehaviorTree>
            <TreeNodesModel><Action ID="Pick"><output_port name="item"/></Action></TreeNodesModel>
            </root>
            """);

    assertThat(XmlWriter.write(old.trees().values(), null, old.models().values()))
        .contains("<Pick item=\"{k}\"/>", "<Condition ID=\"Unmodelled\"/>", "<Guard/>");
  }

  @Test
  void modelsAreWrittenAsTheyAreRead() {
    String xml =
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <root BTCPP_format="4">
          <TreeNodesModel>
            <Condition ID="C" _kind="live" _habits="instant;remembers" _reads="a;b" _writes="c">
              <input_port name="p" type="vector&lt;int>" default="1">a &amp; b</input_port>
              <output_port name="q"/>
            </Condition>
          </TreeNodesModel>
        </root>
        """;

    assertThat(XmlWriter.write(List.of(), null, XmlReader.read("t", xml).models().values()))
        .isEqualTo(xml);
  }
}
