package org.tickwood.monitor.groot2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.monitor.Monitor;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.Transcript;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.view.Recorded;
import org.tickwood.plan.Plan;
import org.tickwood.xml.XmlReader;

class BtlogTest {
  @TempDir Path folder;

  private final Loader loader = new Loader(new Nodes());

  private Path survey() throws IOException {
    Path file = folder.resolve("run.btlog");
    Samples.runSurvey(instance -> Monitor.record(instance, file));
    return file;
  }

  @Test
  void theFileIsLaidOutAsGroot2ReadsIt() throws IOException {
    ByteBuffer file = Protocol.reading(Files.readAllBytes(survey()));
    byte[] xml = new byte[file.getInt(19)];
    file.position(23).get(xml);

    assertThat(UTF_8.decode(file.slice(0, 19)).toString()).isEqualTo("BTCPP4-FileLogger2\1");
    assertThat(new String(xml, UTF_8))
        .startsWith("<root BTCPP_format=\"4\">")
        .contains("<BehaviorTree ID=\"Approach\" _fullpath=\"Approach::7\">");
    assertThat(file.getLong() / 1000).isCloseTo(System.currentTimeMillis(), within(600_000L));
    List<String> battery = new ArrayList<>();
    while (file.hasRemaining()) {
      long timeAndUid = file.getLong();
      byte code = file.get();
      if (timeAndUid >>> 48 == 2) {
        battery.add(String.valueOf(code));
      }
    }
    assertThat(String.join(" ", battery)).isEqualTo("2 0 2 0 2 0 3 0 2 0");
  }

  @Test
  void aLogIsReadBackWithItsTreeAndItsHalts() throws IOException {
    History history = Recorded.read(survey(), loader);

    assertThat(history.outline().hasShapeOf(Outliner.of(Samples.survey().program()))).isTrue();
    assertThat(history.outline().changesOnly()).isTrue();
    assertThat(history.outline().node(2).kind()).isEqualTo("safety");
    assertThat(Transcript.of(history))
        .containsSubsequence(
            "returned 10 RUNNING", "returned 2 FAILURE", "halted 10 null 0", "returned 1 FAILURE")
        .endsWith("tickEnded RUNNING", "ended");
  }

  @Test
  void aLogThatIsCutOffOpens() throws IOException {
    Path file = survey();
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length - 4));

    assertThat(Transcript.of(Recorded.read(file, loader)))
        .contains("returned 1 FAILURE")
        .last()
        .asString()
        .contains("cut off");
  }

  @Test
  void usesOfASubtreeMayDifferAndUidsNeedNotBeInOrder() throws IOException {
    String xml =
        """
        <root BTCPP_format="4">
          <include path="src/test/resources/trees/survey.xml"/>
          <BehaviorTree ID="Main" _fullpath="">
            <Sequence name="Sequence" _uid="10">
              <SubTree ID="S" _fullpath="first" _uid="20"/>
              <SubTree ID="S" _fullpath="S::40" _uid="40"/>
            </Sequence>
          </BehaviorTree>
          <BehaviorTree ID="S" _fullpath="first"><BatteryOk name="BatteryOk" _uid="30"/></BehaviorTree>
          <BehaviorTree ID="S" _fullpath="S::40">
            <Inverter name="Inverter" _uid="50"><AlwaysFailure name="mock" _uid="7"/></Inverter>
          </BehaviorTree>
        </root>
        """;
    ForeignTree tree = new ForeignTree("robot", xml.getBytes(UTF_8), loader);

    assertThat(tree.outline().node(tree.uid(7)).name()).isEqualTo("mock");
    assertThat(tree.outline().node(tree.uid(20)).name()).isEqualTo("first");
    assertThat(tree.outline().node(tree.uid(30)).kind()).as("from the include").isEmpty();
    assertThat(tree.keyPrefixes()).containsKeys("Main", "first", "S::40");
  }

  @Test
  void namesAndValuesThatOnlyBehaviorTreeCppAllowsAreRead() throws IOException {
    String xml =
        """
        <root BTCPP_format="4"><BehaviorTree ID="Main" _fullpath="">
          <nav::Say name="say" _uid="1" a:b="&lt;&#10;" escape="&#27;\033" latin="café"/>
        </BehaviorTree></root>
        """;
    Outline.Node node =
        new ForeignTree("robot", xml.getBytes(ISO_8859_1), loader).outline().node(1);

    assertThat(node.id()).isEqualTo("nav::Say");
    assertThat(node.attributes())
        .isEqualTo(Map.of("a:b", "<\n", "escape", "\uFFFD\uFFFD", "latin", "caf\uFFFD"));
  }

  @Test
  void aTreeThatUidsCannotNumberIsRefused() {
    String leaves = "<AlwaysSuccess/>".repeat(255);
    String xml =
        """
        <root BTCPP_format="4" main_tree_to_execute="Main">
          <BehaviorTree ID="Main"><Sequence>%s</Sequence></BehaviorTree>
          <BehaviorTree ID="S"><Sequence>%s</Sequence></BehaviorTree>
        </root>
        """
            .formatted("<SubTree ID='S'/>".repeat(255), leaves);
    Plan plan = loader.plan(XmlReader.read("large.xml", xml));

    assertThatThrownBy(() -> TreeXml.of(plan))
        .hasMessage("Groot2's formats are limited to 65,535 nodes, and this tree has 65,536");
  }

  @Test
  void aRefusedTreeLeavesAnEarlierLogAlone(@TempDir Path scratch) throws IOException {
    Path log = Files.writeString(scratch.resolve("run.btlog"), BtlogWriter.MAGIC + " and more");
    String xml = "<Sequence>" + "<AlwaysSuccess/>".repeat(70_000) + "</Sequence>";
    Instance instance =
        new Loader(new Nodes()).load(XmlReader.read("large.xml", xml)).newInstance();

    assertThatThrownBy(() -> Monitor.record(instance, log)).hasMessageContaining("65,535 nodes");
    assertThat(log).hasContent(BtlogWriter.MAGIC + " and more");
  }
}
