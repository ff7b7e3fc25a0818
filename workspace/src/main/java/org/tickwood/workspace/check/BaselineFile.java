package org.tickwood.workspace.check;

import static org.tickwood.workspace.json.JsonText.expect;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tickwood.text.AtomicFile;
import org.tickwood.workspace.SettingsException;
import org.tickwood.workspace.json.JsonText;

/** Reads and writes a baseline. An entry takes one line, so that changes merge well. */
final class BaselineFile {
  private static final String VERSION_FIELD = "tickwood_baseline";
  private static final int VERSION = 1;
  private static final List<String> FIELDS =
      List.of("file", "rule", "severity", "key", "text", "message");

  private BaselineFile() {}

  static List<Baseline.Entry> read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new SettingsException(
          "there is no baseline file " + file + "; 'tickwood check --update-baseline' writes one");
    }
    List<Baseline.Entry> entries = new ArrayList<>();
    JsonText.read(JsonText.source(file), json -> read(json, entries));
    return entries;
  }

  private static void read(JsonParser json, List<Baseline.Entry> entries) throws IOException {
    expect(
        VERSION_FIELD.equals(json.nextFieldName()),
        json,
        "this is not a baseline file, since it does not start with \"" + VERSION_FIELD + "\"");
    expect(
        json.nextIntValue(0) == VERSION,
        json,
        "this Tickwood reads baselines of format "
            + VERSION
            + ", and the file has format "
            + json.getText());
    expect(
        "findings".equals(json.nextFieldName()) && json.nextToken() == JsonToken.START_ARRAY,
        json,
        "expected \"findings\": [");
    while (json.nextToken() != JsonToken.END_ARRAY) {
      entries.add(entry(json));
    }
    expect(json.nextToken() == JsonToken.END_OBJECT, json, "expected }");
  }

  private static Baseline.Entry entry(JsonParser json) throws IOException {
    expect(json.isExpectedStartObjectToken(), json, "expected {");
    String[] values = new String[FIELDS.size()];
    Arrays.fill(values, "");
    while (json.nextToken() != JsonToken.END_OBJECT) {
      int field = FIELDS.indexOf(JsonText.oneOf(FIELDS, json));
      expect(json.nextToken() == JsonToken.VALUE_STRING, json, "expected text in quotes");
      values[field] = json.getText();
    }
    Baseline.Entry entry =
        new Baseline.Entry(values[0], values[1], values[2], values[3], values[4], values[5]);
    expect(
        !entry.file().isEmpty()
            && entry.file().indexOf('\0') < 0
            && !entry.rule().isEmpty()
            && !entry.severity().isEmpty(),
        json,
        "an entry needs a file, a rule and a severity");
    return entry;
  }

  static void write(Path file, List<Baseline.Entry> entries) throws IOException {
    String text =
        "{\n  \"%s\": %d,\n  \"findings\": [%s\n  ]\n}\n"
            .formatted(
                VERSION_FIELD,
                VERSION,
                entries.stream().map(BaselineFile::line).collect(Collectors.joining(",")));
    AtomicFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }

  private static String line(Baseline.Entry entry) {
    List<String> values =
        List.of(
            entry.file(),
            entry.rule(),
            entry.severity(),
            entry.key(),
            entry.text(),
            entry.message());
    return IntStream.range(0, FIELDS.size())
        .filter(field -> !values.get(field).isEmpty())
        .mapToObj(
            field -> JsonText.quote(FIELDS.get(field)) + ": " + JsonText.quote(values.get(field)))
        .collect(Collectors.joining(", ", "\n    {", "}"));
  }
}
