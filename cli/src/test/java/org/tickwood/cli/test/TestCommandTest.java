package org.tickwood.cli.test;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.cli.Call;
import org.w3c.dom.Element;

class TestCommandTest {
  @TempDir Path folder;
  private Path scenario;

  @BeforeEach
  void setUp() throws IOException {
    scenario = Files.writeString(folder.resolve("s.json"), "{\"tree\": \"t.xml\", \"ticks\": 2}");
    tree("<Fallback><Script code=\"x := 'é'\"/><AlwaysFailure/></Fallback>");
  }

  private void tree(String body) throws IOException {
    Files.writeString(folder.resolve("t.xml"), body);
  }

  @Test
  void printsALineOfJsonUnderThePathAsGiven() {
    String given = folder + "//s.json";

    Call call = Call.of("test", "--format", "json", "--coverage", given);

    String tick = "{'status': 'SUCCESS', 'calls': [], 'blackboard': {'x': 'é'}}";
    String row =
        "{'scenario':'%s','ticks':[%s,%s],'error':null,'message':null,'result':'unchecked','failure':null}\n";
    assertThat(call.out()).isEqualTo(row.formatted(given, tick, tick).replace('\'', '"'));
    assertThat(call.err()).contains("2 of 3 nodes ticked (66%)", "AlwaysFailure was never ticked");
    assertThat(call.exit()).isZero();
  }

  @Test
  void anUpdatedScenarioPassesUntilTheTreeChanges() throws IOException {
    assertThat(Call.of("test", folder).out()).contains("ticks 1-2  SUCCESS  {x=é}", "1 unchecked");
    assertThat(Call.of("test", "--update", folder).out()).contains("1 updated");
    assertThat(Call.of("test", folder).out()).contains("1 passed");

    tree("<AlwaysFailure/>");
    Call call = Call.of("test", folder);

    assertThat(call.out()).contains("status: expected SUCCESS, got FAILURE", "1 failed");
    assertThat(call.exit()).isEqualTo(1);
  }

  @Test
  void anotherErrorNeverReplacesTheExpectedOne() throws IOException {
    String recorded =
        Files.readString(scenario)
            .replaceFirst("\\{", "{\"expect\": {\"error\": \"load\", \"message\": \"not asked\"},");
    Files.writeString(scenario, recorded);
    tree("<Sequence>");

    assertThat(Call.of("test", "--update", scenario).out())
        .contains("a message with \"not asked\"");
    assertThat(scenario).hasContent(recorded);
  }

  @Test
  void aBrokenTreeNeverReplacesAnExpectation() throws IOException {
    Call.of("test", "--update", scenario);
    String recorded = Files.readString(scenario);
    tree("<Sequence>");

    assertThat(Call.of("test", "--update", scenario).exit()).isEqualTo(1);
    assertThat(scenario).hasContent(recorded);
  }

  @Test
  void junitXmlHoldsUsersTextAsText() throws Exception {
    Files.writeString(
        folder.resolve("odd.json"),
        "{\"tree\": \"t.xml\", \"ticks\": 1, \"<a>]]>\\u0001\\uffff\": 1}");
    Path report = folder.resolve("out/results.xml");

    Call call = Call.of("test", "--junit", report, folder);

    Element suite =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(report.toFile())
            .getDocumentElement();
    assertThat(Stream.of("tests", "failures", "skipped").map(suite::getAttribute))
        .containsExactly("2", "1", "1");
    assertThat(suite.getElementsByTagName("failure").item(0).getTextContent()).contains("'<a>]]>");
    assertThat(call.exit()).isEqualTo(1);
  }
}
