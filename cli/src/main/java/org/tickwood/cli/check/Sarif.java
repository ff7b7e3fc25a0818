package org.tickwood.cli.check;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tickwood.cli.Main;
import org.tickwood.source.Edit;
import org.tickwood.source.Finding;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;
import org.tickwood.workspace.check.Reported;

/** Writes findings as a SARIF 2.1.0 log. */
final class Sarif {
  private static final String SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";

  private Sarif() {}

  static void write(List<Reported> findings, Writer out) throws IOException {
    List<RuleInfo> rules = findings.stream().map(each -> each.finding().rule()).distinct().toList();
    Map<String, Object> driver =
        object(
            "name", "Tickwood",
            "version", Main.version(),
            "rules", rules.stream().map(Sarif::rule).toList());
    LineHashes hashes = new LineHashes();
    Map<String, Object> run =
        object(
            "tool", object("driver", driver),
            "columnKind", "utf16CodeUnits",
            "results", findings.stream().map(each -> result(each, hashes)).toList());
    JsonGenerator json = new JsonFactory().createGenerator(out).useDefaultPrettyPrinter();
    write(object("$schema", SCHEMA, "version", "2.1.0", "runs", List.of(run)), json);
    json.writeRaw('\n');
    json.flush();
  }

  private static Map<String, Object> rule(RuleInfo rule) {
    String help =
        "%s Each finding says how to fix it. If one does not apply, silence it with"
            + " the comment `<!-- tickwood-ignore %s: reason -->` before the element.";
    return object(
        "id", rule.name(),
        "shortDescription", text(rule.summary().split("(?<=\\.) (?=[A-Z])", 2)[0]),
        "fullDescription", text(rule.summary()),
        "help", text(help.formatted(rule.summary(), rule.name())));
  }

  private static Map<String, Object> result(Reported reported, LineHashes hashes) {
    Finding finding = reported.finding();
    Map<String, Object> result =
        object(
            "ruleId",
            reported.rule(),
            "level",
            reported.severity().toString(),
            "message",
            message(reported.fullMessage()),
            "locations",
            List.of(object("physicalLocation", place(finding.span()))),
            "partialFingerprints",
            object("primaryLocationLineHash", hashes.of(finding.span())));
    List<Object> related =
        finding.remarks().stream()
            .filter(remark -> !remark.span().equals(Span.NOWHERE))
            .<Object>map(
                r -> object("physicalLocation", place(r.span()), "message", message(r.message())))
            .distinct()
            .toList();
    if (!related.isEmpty()) {
      result.put("relatedLocations", related);
    }
    if (!finding.edits().isEmpty()) {
      result.put("fixes", List.of(object("artifactChanges", List.of(change(finding.edits())))));
    }
    return result;
  }

  private static Map<String, Object> change(List<Edit> edits) {
    List<Map<String, Object>> replacements =
        edits.stream()
            .map(
                e ->
                    object(
                        "deletedRegion",
                        region(e.span()),
                        "insertedContent",
                        text(e.replacement())))
            .toList();
    return object("artifactLocation", file(edits.get(0).span()), "replacements", replacements);
  }

  private static Map<String, Object> place(Span span) {
    return object("artifactLocation", file(span), "region", region(span));
  }

  private static Map<String, Object> region(Span span) {
    return object(
        "startLine", span.line(),
        "startColumn", span.column(),
        "endLine", span.source().line(span.end()),
        "endColumn", span.source().column(span.end()));
  }

  private static Map<String, Object> file(Span span) {
    Path path = Path.of(span.file()).normalize();
    if (path.isAbsolute()) {
      return object("uri", path.toUri().toASCIIString());
    }
    try {
      // The leading slash keeps a colon in the first name from being read as a scheme's.
      URI uri = new URI(null, null, "/" + path.toString().replace(File.separatorChar, '/'), null);
      return object("uri", uri.toASCIIString().substring(1).replace(":", "%3A"));
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Viewers read {@code [text](target)} in a message as a link. */
  private static Map<String, Object> message(String text) {
    return text(text.replace("](", "] ("));
  }

  private static Map<String, Object> text(String text) {
    return object("text", text);
  }

  private static Map<String, Object> object(Object... namesAndValues) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      object.put(namesAndValues[i].toString(), namesAndValues[i + 1]);
    }
    return object;
  }

  private static void write(Object value, JsonGenerator json) throws IOException {
    if (value instanceof Map<?, ?> object) {
      json.writeStartObject();
      for (Map.Entry<?, ?> field : object.entrySet()) {
        json.writeFieldName(field.getKey().toString());
        write(field.getValue(), json);
      }
      json.writeEndObject();
    } else if (value instanceof List<?> list) {
      json.writeStartArray();
      for (Object item : list) {
        write(item, json);
      }
      json.writeEndArray();
    } else {
      json.writeObject(value);
    }
  }
}
