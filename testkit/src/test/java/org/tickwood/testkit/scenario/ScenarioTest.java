package org.tickwood.testkit.scenario;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.source.Finding;

class ScenarioTest {
  private static ScenarioException refusalOf(String text) {
    return catchThrowableOfType(
        ScenarioException.class, () -> Scenario.parse("s.json", text.replace('\'', '"')));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'leavs': {}                            | "leavs"     | not a field        | 'leaves'
          'period': 10                           | "period"    | not a field        | period_ms
          'period_ms': '10'                      | "10"        | needs a number     |
          'ticks': 2                             | "ticks"     | given twice        |
          'models': 'm.xml'                      | "m.xml"     | needs a list       |
          'blackboard': {'p': [1]}               | [1]         | a number, text     |
          'blackboard': {'p': 1e999}             | 1e999       | fits 64 bits       |
          'leaves': {'a': {'by_ticks': []}}      | "by_ticks"  | not a field        | 'by_tick'
          'leaves': {'a': {'by_tick': ['Sucess']}} | "Sucess"  | needs one of       | 'SUCCESS'
          'leaves': {'a': {'runs': ['RUNNING']}} | "RUNNING"   | needs a list       |
          'leaves': {'a': {'runs': [[]]}}        | []          | is empty           |
          'events': [{'halt': true}]             | {"halt": true} | 'tick' is missing |
          'events': [{'tick': 0}]                | 0           | from 1 to          |
          'expect': {'message': 'x'}             | "x"         | needs an 'error'   |
          'expect': {'ticks': [{}, {'tick': 1}]} | 1           | from 2 to          |
          'substitutions': 'gone.json'           | "gone.json" | there is no file   |
          """)
  void pointsAtEachFault(String field, String place, String cause, String advice) {
    List<Finding> findings = refusalOf("{'tree': 't.xml', 'ticks': 1,\n" + field + "}").findings();

    assertThat(findings).hasSize(1);
    Finding finding = findings.get(0);
    assertThat(finding.span().line()).isEqualTo(2);
    assertThat(finding.span().text()).isEqualTo(place);
    assertThat(finding.message()).contains(cause);
    if (advice != null) {
      assertThat(finding.suggestion()).contains(advice);
    }
  }

  @Test
  void reportsEveryFaultAtOnceAndAMisspeltFieldOnlyOnce() {
    assertThat(refusalOf("{'tre': 't.xml', 'ticks': -1, 'main': 3}").findings())
        .extracting(finding -> finding.span().text())
        .containsExactly("\"tre\"", "-1", "3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "{", "{'a': [}", "{'a' 1}", "{'a': NaN}", "{a: 1}", "{} {}", "]", "<root/>"})
  void explainsBadJsonInItsOwnTerms(String text) {
    assertThat(refusalOf(text).getMessage())
        .contains("s.json:1:", "[json-syntax]")
        .doesNotContain("Feature", "Source", "REDACTED");
  }

  @Test
  void stopsReadingAFileOfNothingButFaults() {
    assertThat(refusalOf("{'events': [" + "0,".repeat(5000) + "]}").findings()).hasSize(100);
  }

  @Test
  void refusesDeepNestingByName() {
    assertThat(refusalOf("[".repeat(100_000)).getMessage())
        .contains("[limit]", "32")
        .doesNotContain("StreamRead");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsFilesAsEditorsSaveThem(String charset, @TempDir Path folder) throws IOException {
    String text = "\uFEFF// why\r\n{\"tree\": \"trees\\\\café.xml\",\r\n\t\"ticks\": 2.0,}\r\n";
    Path file =
        Files.writeString(
            folder.resolve("s.json"), text.replace("é", "e"), Charset.forName(charset));

    Scenario scenario = Scenario.read(file);

    assertThat(scenario.tree()).isEqualTo(folder.resolve("trees/cafe.xml"));
    assertThat(scenario.ticks()).isEqualTo(2);
  }

  @Test
  void refusesTextThatItWouldMisread(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("s.json"), "{\"main\": \"café\"}", ISO_8859_1);

    assertThatThrownBy(() -> Scenario.read(file)).hasMessageContainingAll(":1:14", "UTF-8");
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.of(
        "", "{", "}", "[", "]", ",", ":", "\"", "null", "-", "1e", "\r", "/*", "\\");
  }

  @Property(seed = "7", tries = 400)
  void survivesAnyCut(
      @ForAll @IntRange(max = 430) int at,
      @ForAll @IntRange(max = 12) int length,
      @ForAll("scraps") String scrap)
      throws IOException {
    StringBuilder text =
        new StringBuilder(Files.readString(Path.of("../examples/dock/blocked.json")));

    ScenarioFuzz.fuzzerTestOneInput(
        text.replace(at, at + length, scrap).toString().getBytes(UTF_8));
  }
}
