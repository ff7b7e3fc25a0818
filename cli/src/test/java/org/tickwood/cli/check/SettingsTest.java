package org.tickwood.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.cli.Call;
import org.tickwood.workspace.Settings;

class SettingsTest extends Sandbox {
  private static final String MISREAD = "<Move speed='2.7'/>";

  @Test
  void aCommentSilencesTheNextElementOnly() throws IOException {
    write(
        "t.xml",
        root(
            "<!-- tickwood-ignore misread-literal: the node rounds -->",
            tree("A", MISREAD),
            tree("B", MISREAD),
            PALETTE));

    assertThat(found()).containsExactly("t.xml:4 error misread-literal");
  }

  @ParameterizedTest
  @CsvSource({
    "misread-literal, warning",
    "misread-literal:, warning",
    "misread-litteral: why, warning",
    "bad-literal: why, note"
  })
  void aCommentThatSilencesNothingIsReported(String comment, String severity) throws IOException {
    write("t.xml", root("<!-- tickwood-ignore " + comment + " -->", tree("A", MISREAD), PALETTE));

    assertThat(found())
        .containsExactly("t.xml:2 " + severity + " silence", "t.xml:3 error misread-literal");
  }

  @Test
  void settingsThatNameARetiredRuleStillOpen() throws IOException {
    write(
        Settings.FILE_NAME,
        "{\"rules\": {\"safety-assumption\": \"off\", \"misread-literal\": \"note\"}}");
    write("t.xml", root(tree("A", MISREAD), PALETTE));

    assertThat(found()).containsExactly("t.xml:2 note misread-literal");
  }

  @Test
  void settingsChooseModeModelsFilesAndSeverities() throws IOException {
    write(
        Settings.FILE_NAME,
        """
        {"compat": true, "models": ["vendor/palette.xml"], "exclude": ["vendor/", "**/draft*.xml"],
         "rules": {"bad-literal": "note", "unmodelled-node": "off"}}
        """);
    write("vendor/palette.xml", root(PALETTE, tree("V", MISREAD)));
    write("draft1.xml", root(tree("D", MISREAD)));
    write("t.xml", root(tree("A", MISREAD), tree("B", "<Move speed='x'/>"), tree("C", "<Odd/>")));

    assertThat(found())
        .containsExactly("t.xml:2 warning misread-literal", "t.xml:3 note bad-literal");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"run", "profile", "test", "explain", "view", "optimize", "migrate", "check"})
  void everyCommandReadsTheSettings(String command) throws IOException {
    Path settings = write(Settings.FILE_NAME, "{\"compta\": true}");
    Path tree = write("trees/t.xml", root(tree("A", "<AlwaysSuccess/>")));
    Path scenario = write("s.json", "{\"tree\": \"trees/t.xml\", \"ticks\": 1}");

    Call result = Call.of(command, command.equals("test") ? scenario : tree);

    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains(settings + ":1:2: ", "write compat");
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "profile", "test", "explain", "check"})
  void theRobotsVersionsComeFromTheSettingsUnlessAnOptionNamesOthers(String command)
      throws IOException {
    write(Settings.FILE_NAME, "{\"btcpp\": 4.10, \"nav2\": \"jazzy\"}");
    String nodes = "<NonblockingSequence><Script code='x := 1;'/></NonblockingSequence>";
    Path tree = write("t.xml", root(tree("A", nodes)));
    Path scenario = write("s.json", "{\"tree\": \"t.xml\", \"ticks\": 1}");
    Path file = command.equals("test") ? scenario : tree;

    Call bySettings = Call.of(command, file);
    Call older = Call.of(command, "--btcpp", "4.6", "--nav2", "lyrical", file);

    assertThat(bySettings.out() + bySettings.err())
        .contains("Nav2 jazzy has no")
        .doesNotContain("takes no ';'");
    assertThat(older.out() + older.err())
        .contains("4.6 takes no ';'")
        .doesNotContain("Nav2 jazzy has no");
  }

  @Test
  void anUnknownVersionIsAWrongCall() throws IOException {
    Path tree = write("t.xml", root(tree("A", "<AlwaysSuccess/>")));
    Call byOption = Call.of("check", "--nav2", "iron", tree);
    write(Settings.FILE_NAME, "{\"btcpp\": \"3.5\"}");
    Call bySettings = Call.of("check", tree);

    assertThat(byOption.exit()).isEqualTo(2);
    assertThat(byOption.err()).contains("'iron' is not a known release");
    assertThat(bySettings.exit()).isEqualTo(2);
    assertThat(bySettings.err()).contains(":1:11: '3.5' is not a known version");
  }

  @Test
  void eachFileInAFolderHasItsNearestSettings() throws IOException {
    write(Settings.FILE_NAME, "{\"exclude\": [\"**/draft.xml\"]}");
    write("robot/" + Settings.FILE_NAME, "{\"compat\": true, \"models\": [\"../.kinds.xml\"]}");
    write(
        ".kinds.xml",
        root("<TreeNodesModel><Condition ID='Clear' _kind='safety'/></TreeNodesModel>"));
    write("outer.xml", root(tree("A", MISREAD), PALETTE));
    write("robot/inner.xml", root(tree("B", MISREAD), PALETTE));
    write("robot/draft.xml", root(tree("C", MISREAD), PALETTE));
    write("robot/unsafe.xml", root(tree("D", "<Sequence><Clear/><Move speed='1'/></Sequence>")));

    assertThat(found())
        .hasSize(3)
        .contains("outer.xml:2 error misread-literal", "inner.xml:2 warning misread-literal")
        .anyMatch(finding -> finding.matches("unsafe.xml:2 .* safety-not-watched"));
  }

  @Test
  void aLibraryMayHoldTreesThatAScenarioKnowsNothingOf() throws IOException {
    write(Settings.FILE_NAME, "{\"models\": [\"library.xml\"]}");
    write("library.xml", root(tree("Used", "<AlwaysSuccess/>"), tree("Other", "<Unheard/>")));
    write("t.xml", root(tree("A", "<SubTree ID='Used'/>")));
    Path scenario = write("s.json", "{\"tree\": \"t.xml\", \"ticks\": 1}");

    assertThat(Call.of("test", "--format", "json", scenario).out()).contains("SUCCESS");
  }

  @Test
  void checkFindsWhatTheLibrariesOfTheSettingsLose() throws IOException {
    write(Settings.FILE_NAME, "{\"models\": [\".a.xml\", \".b.xml\"]}");
    write(
        ".a.xml",
        root(
            tree("Dock", "<AlwaysSuccess/>"),
            "<TreeNodesModel><Condition ID='IsClear'/></TreeNodesModel>"));
    write(
        ".b.xml",
        root(
            tree("Dock", "<AlwaysFailure/>"),
            "<TreeNodesModel><Condition ID='IsCler' _kind='safety'/></TreeNodesModel>"));
    Path tree =
        write("t.xml", root(tree("A", "<Sequence><IsClear/><SubTree ID='Dock'/></Sequence>")));

    assertThat(found())
        .containsExactly(".b.xml:2 error duplicate-tree", ".b.xml:3 error lost-declaration");
    assertThat(Call.of("run", tree).err()).contains("[duplicate-tree]", "[lost-declaration]");
  }

  @Test
  void aScenarioBringsItsSettingsToATreeThatHasNone() throws IOException {
    write("vendor/t.xml", root(tree("A", MISREAD), PALETTE));
    Path scenario = write("tests/s.json", "{\"tree\": \"../vendor/t.xml\", \"ticks\": 1}");

    write("tests/" + Settings.FILE_NAME, "{\"compat\": true}");
    assertThat(Call.of("test", scenario).exit()).isZero();
    write("vendor/" + Settings.FILE_NAME, "{}");
    assertThat(Call.of("test", scenario).exit()).isOne();
  }

  @Test
  void theCommandLineHasTheLastWordOnTheMode() throws IOException {
    write(Settings.FILE_NAME, "{\"compat\": true}");
    Path tree = write("t.xml", root(tree("A", MISREAD), PALETTE));
    Path other = write("strict.json", "{}");

    assertThat(Call.of("run", tree).exit()).isZero();
    assertThat(Call.of("run", "--no-compat", tree).exit()).isOne();
    assertThat(Call.of("run", "--config", other, tree).exit()).isOne();
    assertThat(Call.of("run", "--config", other, "--compat", tree).exit()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"exlude": []}                  | :1:2: "exlude" is not known here; write exclude
          {"rules": {"xml-syntx": "off"}} | :1:12: there is no rule "xml-syntx"; did you mean xml-syntax?
          {"rules": {"limit": "warn"}}    | :1:21: "warn" is not known here; write one of error,
          {"models": "a.xml"}             | :1:12: expected a list
          {"models": ["a.xml"]}           | :1:13: there is no file
          {"exclude": ["[a"]}             | :1:14: "[a" is not a valid path or pattern
          {"compat": true                 | :1:16: Unexpected end-of-input
          """)
  void aMistakeInTheSettingsStopsTheRun(String settings, String message) throws IOException {
    Path file = write(Settings.FILE_NAME, settings);

    Call result = Call.of("check", folder);

    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains(file + message).hasLineCount(1);
  }
}
