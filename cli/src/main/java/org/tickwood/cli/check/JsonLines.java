package org.tickwood.cli.check;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.tickwood.source.Finding;
import org.tickwood.source.Span;
import org.tickwood.workspace.check.Reported;

/** Writes one JSON object a line for each finding. */
final class JsonLines {
  private final Map<String, String> spellings;

  JsonLines(Map<String, String> spellings) {
    this.spellings = spellings;
  }

  void write(List<Reported> findings, Writer out) throws IOException {
    JsonGenerator json = new JsonFactory().setRootValueSeparator("").createGenerator(out);
    for (Reported reported : findings) {
      Finding finding = reported.finding();
      json.writeStartObject();
      json.writeStringField("rule", reported.rule());
      json.writeStringField("severity", reported.severity().toString());
      place(finding.span(), finding.message(), json);
      json.writeStringField("key", finding.key());
      json.writeStringField("suggestion", finding.suggestion());
      json.writeBooleanField("fixable", !finding.edits().isEmpty());
      json.writeArrayFieldStart("remarks");
      for (Finding.Remark remark : finding.remarks()) {
        json.writeStartObject();
        place(remark.span(), remark.message(), json);
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
      json.writeRaw('\n');
    }
    json.flush();
  }

  private void place(Span span, String message, JsonGenerator json) throws IOException {
    json.writeStringField("file", spellings.getOrDefault(span.file(), span.file()));
    json.writeNumberField("line", span.line());
    json.writeNumberField("column", span.column());
    json.writeStringField("message", message);
  }
}
