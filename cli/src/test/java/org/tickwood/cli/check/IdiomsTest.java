package org.tickwood.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tickwood.cli.Call;

/** What public projects do on purpose, or all over their files, costs at most one warning. */
class IdiomsTest extends Sandbox {
  private List<String> warnings(String... options) throws IOException {
    write(".tickwood.json", "{\"compat\": true" + String.join("", options) + "}");
    return found().stream().filter(line -> !line.contains(" note ")).toList();
  }

  @Test
  void format3PassesAValueByStoringItUnderItsOwnText() throws IOException {
    String nodes =
        """
        <Sequence>
          <SetBlackboard output_key="5" value="5"/> <SetBlackboard output_key="gate" value="gate"/>
          <Look at="gate"/> <SubTree ID="B" name="" speed="5"/>
          <SubTree ID="B" name="" speed="6"/>
        </Sequence>""";
    write(
        "a.xml",
        "<root main_tree_to_execute='A'>" + tree("A", nodes) + tree("B", "<Work/>") + "</root>");
    // The first says that the file names no format, and the second that nothing stores a 6.
    assertThat(warnings())
        .containsExactly("a.xml:1 warning old-format", "a.xml:4 warning old-format");
  }

  @Test
  void whatHangsOnTheVersionIsSaidOnceUntilThatIsNamed() throws IOException {
    String palette =
        "<TreeNodesModel><Action ID='Turn'><input_port name='by' type='double'/></Action></TreeNodesModel>";
    for (String name : List.of("a", "b")) {
      write(
          name + ".xml",
          root(
              tree(name, "<SubTree ID='" + name + "2' by='1'/>"),
              tree(name + 2, "<Turn by='{by}'/>"),
              palette));
      write(name + "3.xml", root(tree(name + 3, "<Script code='x := \"on\"'/>")));
    }
    assertThat(warnings())
        .containsExactly("a.xml:3 warning type-clash", "a3.xml:2 warning script-syntax");
    assertThat(warnings(", \"btcpp\": \"4.10\"")).hasSize(4);
    assertThat(warnings(", \"btcpp\": \"4.6\"")).isEmpty();
  }

  @Test
  void aMistakeThatAFileRepeatsIsSaidOnceAndMendedEverywhere() throws IOException {
    String old = "<SequenceStar>\n<SequenceStar><Work/></SequenceStar></SequenceStar>";
    Path a = write("a.xml", root(tree("A", old)));
    String palette =
        "<TreeNodesModel><Action ID='Find'><output_port name='at'/></Action>"
            + "<Action ID='Go'><input_port name='to'/></Action></TreeNodesModel>";
    String finds = "<Sequence><Find at='x'/>\n<Find at='x'/><Go to='{x}'/></Sequence>";
    Path b = write("b.xml", root(tree("B", finds), palette));
    assertThat(warnings())
        .containsExactly("a.xml:2 warning old-format", "b.xml:2 warning missing-braces");
    assertThat(Call.of("check", "--no-compat", a).out()).contains("(also at line 3)");
    Call.of("check", "--fix", folder);
    assertThat(b).hasContent(root(tree("B", finds.replace("'x'", "'{x}'")), palette));
  }

  @Test
  void aModelFromAnUnrelatedTreesFileCannotShowThatAPortIsWrong() throws IOException {
    String move = "<Move speed='1' turn='2'/>";
    write("lends.xml", root(tree("A", move), PALETTE));
    write("borrows.xml", root(tree("B", move)));
    write("includes.xml", root(tree("C", move), "<include path='lends.xml'/>"));
    assertThat(found())
        .containsExactly(
            "borrows.xml:2 note unknown-port",
            "includes.xml:2 error unknown-port",
            "lends.xml:2 error unknown-port");
    write("palette.xml", root(PALETTE));
    assertThat(found()).contains("borrows.xml:2 error unknown-port");
  }

  @Test
  void twoUsesOfOneActionAreNotTakenToCommandOneThingWithoutAClaim() throws IOException {
    String palette =
        "<TreeNodesModel><Condition ID='IsLow'/><Action ID='Say' _habits='long' %s/></TreeNodesModel>";
    String nodes = "<ReactiveFallback><Sequence><IsLow/><Say/></Sequence><Say/></ReactiveFallback>";
    write("a.xml", root(tree("A", nodes), palette.formatted("")));
    assertThat(warnings()).noneMatch(line -> line.endsWith("halt-after-start"));
    write("a.xml", root(tree("A", nodes), palette.formatted("_claims='voice'")));
    assertThat(warnings()).contains("a.xml:2 warning halt-after-start");
  }

  @Test
  void aParallelThatSharesManyKeysIsOneFault() throws IOException {
    String fill = "<Fill a='{a}' b='{b}' c='{c}' d='{d}'/>";
    String nodes = "<Parallel>" + fill + fill + "</Parallel><Script code='e := a + b + c + d'/>";
    String ports = "abcd".replaceAll("[a-d]", "<output_port name='$0'/>");
    String palette = "<TreeNodesModel><Action ID='Fill'>" + ports + "</Action></TreeNodesModel>";
    write("a.xml", root(tree("A", "<Sequence>" + nodes + "</Sequence>"), palette));
    assertThat(warnings()).hasSize(1);
    assertThat(found()).filteredOn(line -> line.endsWith("parallel-write-write")).hasSize(4);
  }
}
