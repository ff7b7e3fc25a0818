package org.tickwood.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tickwood.source.Edit;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Severity;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.workspace.check.Reported;
import org.tickwood.xml.format.XmlRules;

class ReportTest {
  private static final Source SOURCE = new Source("my trees/a,b:c.xml", "<A x='1'/>\n<B/>");
  private static final Span X = new Span(SOURCE, 3, 8);
  private static final List<Reported> FINDINGS =
      List.of(
          new Reported(
              XmlRules.NAME
                  .at(X, Grade.FATAL, "100% \"wrong\"\n::error::forged")
                  .about("k")
                  .suggesting("mend")
                  .with(List.of(new Finding.Remark(new Span(SOURCE, 11, 15), "see")))
                  .mendedBy(new Edit(X, "y='1'")),
              Severity.ERROR),
          new Reported(RuleInfo.LIMIT.at(new Span(SOURCE, 0, 0), Grade.NOTE, "m"), Severity.NOTE));

  private static String written(Report format, List<Reported> findings) throws IOException {
    StringWriter out = new StringWriter();
    format.write(findings, Map.of(), false, new PrintWriter(out));
    return out.toString();
  }

  @Test
  void sarifFollowsItsSchema() throws IOException {
    Schema schema;
    try (InputStream in = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
      schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(in);
    }
    ObjectMapper json = new ObjectMapper();
    String text = written(Report.SARIF, FINDINGS);
    JsonNode log = json.readTree(text);

    assertThat(schema.validate(log)).isEmpty();
    assertThat(schema.validate(json.readTree(written(Report.SARIF, List.of())))).isEmpty();
    assertThat(schema.validate(json.readTree(text.replace("\"note\"", "\"odd\"")))).isNotEmpty();
    JsonNode place = log.at("/runs/0/results/0/locations/0/physicalLocation");
    assertThat(place.at("/artifactLocation/uri").asText()).isEqualTo("my%20trees/a,b%3Ac.xml");
    assertThat(place.get("region"))
        .hasToString("{\"startLine\":1,\"startColumn\":4,\"endLine\":1,\"endColumn\":9}");
  }

  @Test
  void sarifHasWhatCodeScanningNeeds() throws IOException {
    JsonNode log = new ObjectMapper().readTree(written(Report.SARIF, FINDINGS));

    assertThat(log.get("$schema").asText()).endsWith("sarif-2.1.0.json");
    JsonNode rule = log.at("/runs/0/tool/driver/rules/0");
    assertThat(rule.at("/fullDescription/text").asText()).isEqualTo(XmlRules.NAME.summary());
    assertThat(rule.at("/help/text").asText()).contains("tickwood-ignore invalid-name");
    assertThat(log.at("/runs/0/results/0/partialFingerprints/primaryLocationLineHash").asText())
        .isEqualTo(new LineHashes().of(X));
  }

  @Test
  void aLineKeepsItsHashWhenItMoves() {
    assertThat(hashAtEndOf("<New/>\r\n\t<B />"))
        .isEqualTo(hashAtEndOf("<B/>"))
        .isNotEqualTo(hashAtEndOf("<C/>"));
    // GitHub's value for an empty line at the end of a file.
    assertThat(hashAtEndOf("<B/>\n")).isEqualTo("c129715d7a2bc9a3:1");
  }

  private static String hashAtEndOf(String text) {
    return new LineHashes().of(new Span(new Source("t.xml", text), text.length(), text.length()));
  }

  @Test
  void usersTextCannotForgeAnAnnotation() throws IOException {
    assertThat(written(Report.GITHUB, FINDINGS).lines())
        .containsExactly(
            "::error file=my trees/a%2Cb%3Ac.xml,line=1,col=4,title=invalid-name::"
                + "100%25 \"wrong\"%0A::error::forged%0Ahelp: mend",
            "::notice file=my trees/a%2Cb%3Ac.xml,line=1,col=1,title=limit::m");
  }

  @Test
  void jsonHasALineForEachFinding() throws IOException {
    List<String> lines = written(Report.JSON, FINDINGS).lines().toList();
    JsonNode first = new ObjectMapper().readTree(lines.get(0));

    assertThat(lines).hasSize(2);
    assertThat(first.get("message").asText()).isEqualTo(FINDINGS.get(0).finding().message());
    assertThat(first.get("key").asText()).isEqualTo("k");
    assertThat(first.at("/remarks/0/line").asInt()).isEqualTo(2);
  }
}
