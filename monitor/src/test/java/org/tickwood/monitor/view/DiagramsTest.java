package org.tickwood.monitor.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.trace.Outline;

class DiagramsTest {
  private final Outline outline =
      Outliner.of(
          Samples.load(
              """
              <Parallel name="a &quot;&lt;b>&quot; \\N &amp;lt; `c`">
                <Script code="x := 1"/>
                <ScriptCondition code="x == 1" _kind="live"/>
              </Parallel>
              """));

  @Test
  void dotHasTheTreeItsConflictAndNamesAsText() {
    assertThat(DotDiagram.of(outline))
        .isEqualTo(
            """
            digraph "BehaviorTree_0" {
              ordering=out;
              node [shape=box, fontname="sans-serif"];
              n1 [label="a \\"<b>\\" \\\\N &amp;lt; `c`\\nParallel", style=bold];
              n2 [label="Script", style=rounded];
              n1 -> n2;
              n3 [label="ScriptCondition\\nlive", shape=ellipse];
              n1 -> n3;
              k0 [label="{x}\\nconflict", shape=note, style=dashed, color=red];
              n2 -> k0 [style=dashed, color=red];
              k0 -> n3 [style=dashed, color=red, constraint=false];
            }
            """);
  }

  @Test
  void soHasMermaid() {
    assertThat(MermaidDiagram.of(outline).text())
        .isEqualTo(
            """
            flowchart TD
              n1["a #34;#60;b#62;#34; #92;N #38;lt#59; #96;c#96;<br>Parallel"]
              n1 --> n2("Script")
              n1 --> n3(["ScriptCondition<br>live"])
              k0[/"#123;x#125;<br>conflict"/]
              n2 -.-> k0
              k0 -.-> n3
              style k0 stroke:red,stroke-width:2px
            """);
  }

  @Test
  void aNameIsNotReadAsMermaidsDirection() {
    Outline turning = Outliner.of(Samples.load("<AlwaysSuccess name='set direction LR'/>"));

    assertThat(MermaidDiagram.of(turning).text()).contains("n1(\"set direction#32;LR<br>");
  }

  private static MermaidDiagram mermaid(String parent, String child, int count) {
    String children =
        IntStream.range(0, count)
            .mapToObj(i -> child.replace("@", "k" + i))
            .collect(Collectors.joining());
    return MermaidDiagram.of(Outliner.of(Samples.load(parent.formatted(children))));
  }

  @Test
  void fiveHundredEdgesAreDrawnWholeAndOneMoreIsFolded() {
    assertThat(mermaid("<Sequence>%s</Sequence>", "<AlwaysSuccess/>", 500).omissions()).isEmpty();

    MermaidDiagram folded = mermaid("<Sequence>%s</Sequence>", "<AlwaysSuccess/>", 501);
    assertThat(folded.text()).contains("n1 --> n500(", "n1 --> rest1[\"2 folded\"]");
    assertThat(folded.omissions()).contains("2 of the 502 nodes");
  }

  @Test
  void longNamesAreFoldedToMermaidsTextSize() {
    String child = "<AlwaysSuccess name='" + "_".repeat(300) + "'/>";
    MermaidDiagram folded = mermaid("<Sequence>%s</Sequence>", child, 100);

    assertThat(folded.text().length()).isBetween(49_000, 50_000);
    assertThat(folded.omissions()).contains("of the 101 nodes");
  }

  @Test
  void manySharedKeysLeaveRoomForTheTree() {
    MermaidDiagram folded =
        mermaid("<Parallel><Script code='%1$s'/><Script code='%1$s'/></Parallel>", "@ := 1;", 300);

    assertThat(folded.text()).contains("n1 --> n3(", "n3 -.-> k0");
    assertThat(folded.omissions()).contains("217 of the 300 keys").doesNotContain("nodes");
  }

  @Test
  void aNodeWithAnEmptyNameGoesByItsType() {
    Outline.Node node = Outliner.of(Samples.load("<AlwaysSuccess name=''/>")).node(1);

    assertThat(node.label()).isEqualTo("AlwaysSuccess");
  }
}
