package org.tickwood.cli.models;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.source.Span;
import org.tickwood.workspace.cpp.CppNode;
import org.tickwood.workspace.cpp.Effect;
import org.tickwood.workspace.cpp.SourceListing;

/** Writes one JSON object a line for each node type. */
final class ModelLines {
  private final JsonGenerator json;

  private ModelLines(JsonGenerator json) {
    this.json = json;
  }

  static void write(List<SourceListing.Entry> entries, Writer out) throws IOException {
    ModelLines lines =
        new ModelLines(new JsonFactory().setRootValueSeparator("").createGenerator(out));
    for (SourceListing.Entry entry : entries) {
      lines.write(entry.node(), entry.model());
    }
    lines.json.flush();
  }

  private void write(CppNode node, NodeModel declared) throws IOException {
    json.writeStartObject();
    json.writeStringField("id", node.id());
    json.writeStringField("class", node.className());
    place(node.span());
    json.writeStringField("sort", word(node.model().category()));
    json.writeBooleanField("long", node.isLong());
    json.writeArrayFieldStart("ports");
    for (PortModel port : node.ports()) {
      json.writeStartObject();
      json.writeStringField("name", port.name());
      json.writeStringField("direction", word(port.direction()));
      json.writeStringField("type", port.type().isEmpty() ? null : port.type());
      json.writeStringField("default", port.defaultValue());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeBooleanField("all_ports", node.hasAllPorts());
    list("reads", node.reads());
    list("writes", node.writes());
    json.writeArrayFieldStart("effects");
    for (Effect effect : node.effects()) {
      json.writeStartObject();
      json.writeStringField("what", effect.what().toString());
      place(effect.span());
      json.writeStringField("message", effect.description());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeStringField(
        "kind", declared.kind() == Kind.UNSPECIFIED ? null : declared.kind().toString());
    list("habits", declared.habits().stream().sorted().map(Habit::toString).toList());
    list("claims", declared.claims());
    json.writeEndObject();
    json.writeRaw('\n');
  }

  private void place(Span span) throws IOException {
    json.writeStringField("file", span.file());
    json.writeNumberField("line", span.line());
  }

  private void list(String name, List<String> items) throws IOException {
    json.writeFieldName(name);
    json.writeArray(items.toArray(String[]::new), 0, items.size());
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
