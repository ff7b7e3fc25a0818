package org.tickwood.cli.test;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import org.tickwood.testkit.scenario.OutcomeJson;

/** A line of JSON for each scenario. */
final class JsonReport {
  private static final JsonFactory JSON =
      JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();

  private JsonReport() {}

  static void print(Verdict verdict, PrintWriter out) throws IOException {
    try (JsonGenerator json = JSON.createGenerator(out)) {
      json.writeStartObject();
      json.writeStringField("scenario", verdict.scenario());
      json.writeFieldName("ticks");
      OutcomeJson.write(verdict.ticks(), json);
      json.writeStringField("error", Objects.toString(verdict.error(), null));
      json.writeStringField("message", verdict.message());
      json.writeStringField("result", verdict.result().toString());
      json.writeStringField("failure", verdict.failure());
      json.writeEndObject();
    }
    out.print('\n');
  }
}
