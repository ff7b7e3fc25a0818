package org.tickwood.xml.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Source;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Document;
import org.tickwood.tree.TreeNode;
import org.tickwood.version.BtcppVersion;
import org.tickwood.xml.XmlReader;

class XmlReaderTest {
  @TempDir Path folder;

  static String root(String content) {
    return "<root BTCPP_format='4'>" + content + "</root>";
  }

  static String tree(String id, String nodes) {
    return "<BehaviorTree ID='" + id + "'>" + nodes + "</BehaviorTree>";
  }

  private static List<String> found(Document document) {
    return document.findings().stream().map(f -> f.rule().name() + " " + f.span().text()).toList();
  }

  @Test
  void readsWhatBehaviorTreeCppReadsAndAStrictParserDoesNot() {
    String code = "a < 1 && b &not; &lt;&#x41;&#66;\r\n\tc";
    Document document =
        XmlReader.read(
            "t.xml",
            "\n<?xml version='1.0'?><!DOCTYPE root [<!ENTITY not SYSTEM 'x.txt'>]><!-- a -- <b> -->"
                + root(tree("My tree.1", "text<![CDATA[<c>]]><S code = \"" + code + "\"x='1'/>")));

    TreeNode node = document.trees().get("My tree.1").root();
    assertThat(found(document)).containsExactly("stray-text text<![CDATA[<c>]]>");
    assertThat(node.attribute("code").value()).isEqualTo("a < 1 && b &not; <AB\n\tc");
    assertThat(node.attribute("code").valueSpan().text()).isEqualTo(code);
    assertThat(node.attribute("x").span().text()).isEqualTo("x='1'");
  }

  @Test
  void blanksBeforeATagsNameAndASurplusEndTagAreAccepted() {
    Document document = XmlReader.read("t", root(tree("A", "< S a='< b'><B/>< /S>")) + "</root>");

    TreeNode node = document.trees().get("A").root();
    assertThat(document.findings()).isEmpty();
    assertThat(node.attribute("a").value()).isEqualTo("< b");
    assertThat(node.extent().text()).isEqualTo("< S a='< b'><B/>< /S>");
  }

  @Test
  void aBareNodeIsATree() {
    Document document = XmlReader.read("t.xml", "<Sequence><Action ID='Go' to='a'/></Sequence>");

    TreeNode go = document.trees().get(document.main()).root().children().get(0);
    assertThat(go.id()).isEqualTo("Go");
    assertThat(go.category()).isEqualTo(Category.ACTION);
    assertThat(go.attributes()).extracting(Attribute::name).containsExactly("to");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <root><a></root>                                 | xml-syntax </root>
          <root><a x='1'><a></a>                           | xml-syntax <a x='1'>
          <a b='1' b='2'/>                                 | xml-syntax b='2'
          <a b c='1'/>                                     | xml-syntax b
          <a b='1', c='2'/>                                | xml-syntax ,
          <a/> tail                                        | xml-syntax tail
          <!-- c --><?xml version='1.0'?><a/>              | xml-syntax <?
          <a><!-- open</a>                                 | xml-syntax <!-- open</a>
          <tree><BehaviorTree/></tree>                     | file-structure <tree>
          <root/><more/>                                   | file-structure <more/>
          <root><BehaviorTree ID='A'/></root>              | file-structure <BehaviorTree ID='A'/>
          <root><BehaviourTree/></root>                    | file-structure <BehaviourTree/>
          <BehaviorTree><A/><B/></BehaviorTree>            | file-structure <B/>
          <Sequence><Action name='a'/></Sequence>          | file-structure <Action name='a'/>
          <Sequence ID='s'><A/></Sequence>                 | file-structure ID='s'
          <root><TreeNodesModel/><TreeNodesModel /></root> | file-structure <TreeNodesModel />
          <BehaviorTree ID='a/b'><A/></BehaviorTree>       | invalid-name <BehaviorTree ID='a/b'>
          <A name='&#7;'/>                                 | invalid-name name='&#7;'
          <root><include/></root>                          | include <include/>
          """)
  void pointsAtEachFault(String xml, String expected) {
    assertThat(found(XmlReader.read("t.xml", xml))).containsExactly(expected);
  }

  @Test
  void theMainTreeIsTheNamedOneOrTheOnlyOne() {
    String two = tree("A", "<X/>") + tree("B", "<X/>");

    assertThat(XmlReader.read("t", root(two)).main()).isNull();
    assertThat(XmlReader.read("t", "<root main_tree_to_execute='B'>" + two + "</root>").main())
        .isEqualTo("B");
    assertThat(XmlReader.read("t", root(tree("A", "<X/>"))).main()).isEqualTo("A");
  }

  @Test
  void theLaterOfTwoTreesWinsAndIsReported() {
    Document document = XmlReader.read("t", root(tree("A", "<X/>") + tree("A", "<Y/>")));

    assertThat(document.trees().get("A").root().id()).isEqualTo("Y");
    assertThat(document.findings()).extracting(Finding::grade).containsExactly(Grade.REFUSED);
  }

  @Test
  void readsOurAttributesOnModelEntries() {
    Document document =
        XmlReader.read(
            "t",
            """
            <TreeNodesModel>
              <Condition ID="C" _kind="safety" _reads="a; {b}" _allow_effects="counts">
                <bidirectional_port name="p" type="int" default="1"> text </bidirectional_port>
              </Condition>
              <Control ID="P" _parallel="true" _habits="reactive;advances_on_succes"/>
              <Condition ID="D" _kind="saftey" _write="x" _collapsed="true"/>
            </TreeNodesModel>
            """);

    NodeModel condition = document.models().get("C");
    assertThat(condition.kind()).isEqualTo(Kind.SAFETY);
    assertThat(condition.reads()).containsExactly("a", "b");
    assertThat(condition.effects()).isEqualTo("counts");
    assertThat(condition.ports())
        .containsExactly(
            new PortModel(
                "p", PortModel.Direction.INOUT, "int", "1", "text", PortModel.Role.VALUE));
    assertThat(document.models().get("P").habits()).containsOnly(Habit.PARALLEL, Habit.REACTIVE);
    assertThat(document.findings())
        .extracting(Finding::suggestion)
        .containsExactly("write advances_on_success", "did you mean '_writes'?", "write safety");
  }

  @Test
  void includesAreRelativeToTheirFileAndReadOnce() throws IOException {
    write("lib/leaf.xml", root(tree("Leaf", "<X/>")));
    write("lib/mid.xml", root("<include path='leaf.xml'/>" + tree("Mid", "<X/>")));
    write("install/share/pkg/p.xml", root(tree("Ros", "<X/>")));
    String includes =
        "<include path='lib/mid.xml'/><include path='lib/../lib/leaf.xml'/>"
            + "<include ros_pkg='pkg' path='p.xml'/>";
    Path main = write("main.xml", root(includes + tree("Main", "<X/>")));

    Document document =
        new Reading(RosPackages.under(folder + "/install"), BtcppVersion.UNNAMED).of(main);

    assertThat(document.findings()).isEmpty();
    assertThat(document.trees().keySet()).containsExactly("Leaf", "Mid", "Ros", "Main");
    assertThat(document.main()).isEqualTo("Main");
  }

  @Test
  void aCycleOfIncludesIsAFinding() throws IOException {
    write("b.xml", root("<include path='a.xml'/>"));

    assertThat(found(XmlReader.read(write("a.xml", root("<include path='b.xml'/>")))))
        .containsExactly("include <include path='a.xml'/>");
  }

  @ParameterizedTest
  @CsvSource({"512, 0", "513, 1", "50000, 1"})
  void refusesMoreThan512Levels(int levels, int findings) {
    String nodes = "<I>".repeat(levels) + "</I>".repeat(levels);

    assertThat(found(XmlReader.read("t", root(tree("A", nodes)))))
        .isEqualTo(Collections.nCopies(findings, "limit <I>"));
  }

  @Test
  void refusesTooManyBytesOrNodes() throws IOException {
    Path large = write("large.xml", root("<!--" + "x".repeat(32 << 20) + "-->"));

    assertThat(found(XmlReader.read(large))).containsExactly("limit ");
    assertThat(found(XmlReader.read("t", root("<a/>".repeat(2_000_000)))))
        .containsExactly("limit <");
  }

  @Test
  void refusesTooManyAttributes() {
    String attributes =
        IntStream.rangeClosed(0, 5_000)
            .mapToObj(i -> " a" + i + "=''")
            .collect(Collectors.joining());

    assertThat(found(XmlReader.read("t", "<A" + attributes + "/>")))
        .containsExactly("limit a5000=''");
  }

  @Test
  void refusesAFileThatWouldFillTheHeap() throws Unreadable {
    Source source = new Source("t", root(tree("A", "<a b='' c = ''/>".repeat(2_000))));

    assertThat(Markup.parse(source, 2 << 20)).hasSize(1);
    assertThatThrownBy(() -> Markup.parse(source, 1 << 20))
        .hasMessage("the file's 6,004 tags and attributes do not fit in a heap of 1 MB");
  }

  @Test
  void onlyNodesCountTowardsTheirLimit() {
    String most = "<?xml version='1.0'?><!-- -->" + root(tree("A", "<a/>".repeat(1_000_000)));

    assertThatThrownBy(() -> Markup.parse(new Source("t", most), 0)).hasMessageContaining("heap");
    assertThatThrownBy(() -> Markup.parse(new Source("t", most + "<a/>"), 0))
        .hasMessageContaining("1,000,000 nodes");
  }

  @Test
  void aPackageThatIsNotInstalledIsFoundBesideTheIncludersOwn() throws IOException {
    write("src/mine/package.xml", "<package><name>own</name></package>");
    write("src/mine/trees/a.xml", root(tree("Own", "<X/>")));
    write("src/theirs/package.xml", "<package><name>other</name></package>");
    write("src/theirs/b.xml", root(tree("Other", "<X/>")));
    String includes =
        "<include ros_pkg='own' path='trees/a.xml'/><include ros_pkg='other' path='b.xml'/>"
            + "<include ros_pkg='theirs' path='b.xml'/>";

    Document document = XmlReader.read(write("src/mine/trees/main.xml", root(includes)));

    assertThat(document.trees().keySet()).containsExactly("Own", "Other");
    assertThat(found(document)).containsExactly("ros-package ros_pkg='theirs'");
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
