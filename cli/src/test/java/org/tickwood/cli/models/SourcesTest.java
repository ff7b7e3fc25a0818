package org.tickwood.cli.models;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.cli.Call;

/** The commands on workspaces that hold C++. */
class SourcesTest {
  private static final Path EXAMPLE = Path.of("../examples/cpp");
  private static final String NODES =
      """
      struct Go : BT::StatefulActionNode {
        static PortsList providedPorts() { return {InputPort<double>("speed", 0.5, "")}; }
      };
      struct Beep : BT::SyncActionNode {};
      // COMMENT
      struct IsLate : BT::ConditionNode {
        NodeStatus tick() { return ++ticks_ > 3; }
        int ticks_;
      };
      BT_REGISTER_NODES(f) {
        f.registerNodeType<Go>("Go"); f.registerNodeType<Beep>("Beep"); f.registerNodeType<IsLate>("IsLate");
      }
      """;
  private static final String ONCE = "<Sequence><IsLate/><Go/></Sequence>";
  private static final String AGAIN = "<ReactiveSequence><IsLate/><Go/></ReactiveSequence>";

  @TempDir Path folder;

  @Test
  void theManualsExampleGivesItsFindingsAndItsPalette() {
    Call check = Call.of("check", EXAMPLE);

    assertThat(check.out()).contains("[bad-literal]", "[condition-side-effect]");
    assertThat(Call.of("models", EXAMPLE).out())
        .contains(
            "<Condition ID=\"IsDoorOpen\" _kind=\"safety\"",
            "_claims=\"wheels\"",
            "default=\"0.3\"");
  }

  @Test
  void anEffectIsReportedOnceAtItsLineAndGradedByItsUses() throws IOException {
    nodes("");
    tree("a/once.xml", ONCE);
    assertThat(check())
        .contains("nodes.cpp:7:30: note: the condition IsLate changes its variable 'ticks_'");

    tree("a/again.xml", AGAIN);
    assertThat(check())
        .containsOnlyOnce("[condition-side-effect]")
        .contains("nodes.cpp:7:30: warning", "again.xml", "once.xml");
    assertThat(Call.of("check", folder).exit()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"_habits=\"remembers\"", "_allow_effects=\"it counts\""})
  void aCommentOnTheClassAllowsAnEffect(String comment) throws IOException {
    nodes(comment);
    tree("a/t.xml", AGAIN);

    assertThat(check()).doesNotContain("[condition-side-effect]", "[unmodelled-node]");
  }

  @Test
  void aCommentInTheTreeSilencesOneUse() throws IOException {
    nodes("");
    tree("a/t.xml", "<!-- tickwood-ignore condition-side-effect: it counts -->" + AGAIN);

    assertThat(check()).doesNotContain("[condition-side-effect]", "[silence]");
  }

  @Test
  void aKindComesFromACommentOrFromTheSettings() throws IOException {
    tree("a/t.xml", ONCE);
    nodes("_kind=\"safety\"");
    assertThat(check()).contains("[safety-not-watched]");

    nodes("_kind=\"safty\"");
    assertThat(check()).containsPattern("nodes.cpp:5:4: .*_kind cannot be \"safty\"");

    nodes("");
    assertThat(check()).doesNotContain("[safety-not-watched]");
    write(".tickwood.json", "{\"nodes\": {\"IsLate\": {\"_kind\": \"safety\"}}}");
    assertThat(check()).contains("[safety-not-watched]");

    Files.delete(folder.resolve("a/src/nodes.cpp"));
    assertThat(check()).contains("[safety-not-watched]");
  }

  @Test
  void aDeclarationForNoNodeIsReported() throws IOException {
    tree("a/t.xml", ONCE);
    nodes("");
    write(".tickwood.json", "{\"nodes\": {\"IsLat\": {\"_kind\": \"safety\"}}}");

    assertThat(check()).contains("warning: no node has the ID IsLat", "did you mean IsLate?");
  }

  @Test
  void aPackagesOwnNodeComesFirstAndThoseOfTestsStayThere() throws IOException {
    nodes("");
    write("b/package.xml", "<package><name>b</name></package>");
    write("b/src/nodes.cpp", NODES.replace("speed", "pace"));
    write("b/test/nodes.cpp", NODES.replace("speed", "fake"));
    tree("a/t.xml", "<Go speed=\"1\"/>");
    tree("b/test/t.xml", "<Go fake=\"1\"/>");
    tree("b/t.xml", "<Sequence><Go pace=\"1\"/><Go speed=\"1\"/><Go fake=\"1\"/></Sequence>");

    assertThat(check().lines().filter(line -> line.contains("[unknown-port]")))
        .hasSize(2)
        .allMatch(line -> line.startsWith(folder.resolve("b/t.xml") + ":"));
  }

  @Test
  void oneTreeFindsThePackagesBesideItsOwnUnlessTheSettingsNameNone() throws IOException {
    nodes("");
    write("b/package.xml", "<package><name>b</name></package>");
    Path tree = tree("b/trees/t.xml", "<Go speed=\"fast\"/>");
    assertThat(Call.of("check", tree).out()).contains("[bad-literal]");

    write(".tickwood.json", "{\"sources\": []}");
    assertThat(Call.of("check", tree).out())
        .contains("[unmodelled-node]")
        .doesNotContain("[bad-literal]");
  }

  @Test
  void portsThatCannotBeReadAreNotReportedAsUnknown() throws IOException {
    write("nodes.cpp", NODES.replace("\"speed\"", "name()"));
    tree("t.xml", "<Go speed=\"1\"/>");

    assertThat(check()).containsOnlyOnce("[unread-source]").doesNotContain("[unknown-port]");
  }

  @Test
  void aWrittenPaletteHasNoDriftUntilTheCodeChanges() throws IOException {
    nodes("");
    write("a/palette.xml", Call.of("models", folder).out());
    tree("a/t.xml", "<Go speed=\"1\"/>");
    assertThat(check()).isEmpty();

    write("a/src/nodes.cpp", NODES.replace("speed", "pace"));
    assertThat(check())
        .contains(
            "warning: the <TreeNodesModel> entry of Go has 'speed', which the C++ lacks",
            "Go has no port 'speed'");
  }

  @Test
  void twoPalettesThatDisagreeAreReported() throws IOException {
    String palette =
        "<root><TreeNodesModel><Action ID=\"Go\"><input_port name=\"speed\" type=\"%s\"/></Action></TreeNodesModel></root>";
    write("a/one.xml", palette.formatted("int"));
    write("b/two.xml", palette.formatted("int32_t"));
    assertThat(check()).doesNotContain("[model-drift]");

    write("b/two.xml", palette.formatted("double"));
    assertThat(check()).contains("has 'speed' as double, but as int in the other palette");
  }

  @Test
  void anExportedTypeIsTheOneThatTheCodeWrites() throws IOException {
    write("nodes.cpp", NODES.replace("double", "std::vector<nav_msgs::msg::Path>"));
    write(
        "palette.xml",
        """
        <root><TreeNodesModel><Action ID="Plan"><output_port name="all"
          type="std::vector&lt;nav_msgs::msg::Path_&lt;std::allocator&lt;void> >, std::allocator&lt;nav_msgs::msg::Path_&lt;std::allocator&lt;void> > > >"/>
        </Action></TreeNodesModel></root>
        """);
    tree("t.xml", "<Sequence><Plan all=\"{all}\"/><Go speed=\"{all}\"/></Sequence>");
    assertThat(check()).doesNotContain("[type-clash]");

    write("nodes.cpp", NODES.replace("double", "nav_msgs::msg::Path"));
    assertThat(check()).contains("[type-clash]");
  }

  @Test
  void theOtherCommandsKnowTheNodesToo() throws IOException {
    nodes("_kind=\"live\"");
    Path tree = tree("a/t.xml", "<ReactiveSequence><IsLate/><Beep/><Go/></ReactiveSequence>");
    Path page = folder.resolve("page.html");

    assertThat(Call.of("explain", tree).out()).contains("live");
    assertThat(Call.of("verify", tree, "--assert", "never running(Beep)").exit()).isZero();
    assertThat(Call.of("view", tree, "--out", page).exit()).isZero();
    assertThat(Files.readString(page)).contains("\"live\"");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aCounterexampleReplays(boolean byConfig) throws IOException {
    nodes("");
    Path tree = tree(byConfig ? "trees/t.xml" : "a/t.xml", AGAIN);
    Path config = write("other/settings.json", "{\"sources\": [\"../a\"]}");
    Path runs = folder.resolve("runs");
    List<Object> call =
        new ArrayList<>(List.of("verify", tree, "--assert", "never running(Go)", "--out", runs));
    call.addAll(byConfig ? List.of("--config", config) : List.of());

    assertThat(Call.of(call.toArray()).exit()).isEqualTo(1);
    Call replay = Call.of("test", runs);
    assertThat(replay.out() + replay.err())
        .contains("tick 1  RUNNING  IsLate SUCCESS, Go RUNNING speed=0.5");
  }

  @Test
  void aBaselineDoesNotExcuseANewEffectOfAnAcceptedCondition() throws IOException {
    write(".tickwood.json", "{\"compat\": true, \"baseline\": \"baseline.json\"}");
    nodes("");
    tree("a/t.xml", AGAIN);
    Call.of("check", "--update-baseline", folder);
    assertThat(Call.of("check", "--strict", folder).exit()).isZero();

    write(
        "a/src/nodes.cpp",
        NODES.replace("return ++ticks_ > 3;", "++ticks_;\n sleep(1);\n return ticks_ > 3;"));
    Call call = Call.of("check", "--strict", folder);
    assertThat(call.out()).contains("nodes.cpp:8:2: warning").doesNotContain("'ticks_'");
    assertThat(call.exit()).isOne();
  }

  @Test
  void updatingOnePackageKeepsTheEffectsThatAnotherOnesTreesAskFor() throws IOException {
    write(".tickwood.json", "{\"compat\": true, \"baseline\": \"baseline.json\"}");
    nodes("");
    tree("a/t.xml", "<Go/>");
    tree("b/t.xml", AGAIN);
    Call.of("check", "--update-baseline", folder);
    Call.of("check", "--update-baseline", folder.resolve("a"));
    assertThat(Call.of("check", "--strict", folder).exit()).isZero();

    write("a/src/nodes.cpp", NODES.replace("++ticks_", "ticks_"));
    Call.of("check", "--update-baseline", folder.resolve("a"));
    assertThat(folder.resolve("baseline.json")).content().doesNotContain("IsLate");
  }

  private String check() {
    return Call.of("check", "--compat", folder).out();
  }

  private void nodes(String comment) throws IOException {
    write("a/package.xml", "<package><name>a</name></package>");
    write("a/src/nodes.cpp", NODES.replace("COMMENT", comment));
  }

  private Path tree(String name, String root) throws IOException {
    return write(
        name, "<root BTCPP_format=\"4\"><BehaviorTree ID=\"T\">" + root + "</BehaviorTree></root>");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }
}
