package org.tickwood.workspace.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tickwood.source.Source;
import org.tickwood.text.Nearest;
import org.tickwood.workspace.SettingsException;

/** Reads a project's JSON files, which may hold comments, and says where one is at fault. */
public final class JsonText {
  /** Reads the fields of the top object, and its closing brace. */
  public interface Fields {
    void read(JsonParser json) throws IOException;
  }

  private JsonText() {}

  /** A file's text, without a byte order mark. */
  public static Source source(Path file) throws IOException {
    String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    return new Source(file.toString(), text.replaceFirst("^\\uFEFF", ""));
  }

  /**
   * Reads a file that holds one object.
   *
   * @throws SettingsException if the file is at fault
   */
  public static void read(Source file, Fields fields) throws IOException {
    JsonFactory factory =
        JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();
    try (JsonParser json = factory.createParser(file.text())) {
      expect(json.nextToken() == JsonToken.START_OBJECT, json, "expected {");
      fields.read(json);
      expect(json.nextToken() == null, json, "expected the end of the file");
    } catch (JsonProcessingException wrong) {
      JsonLocation at = wrong.getLocation();
      String place = at == null ? "" : ":" + at.getLineNr() + ":" + at.getColumnNr();
      String cause = wrong.getOriginalMessage().replaceFirst(" \\((start marker|for) .*", "");
      throw new SettingsException(file.name() + place + ": " + cause);
    }
  }

  /** The current token, which must be one of some words. */
  public static String oneOf(List<String> words, JsonParser json) throws IOException {
    String word = json.getText();
    if (!words.contains(word)) {
      String meant = Nearest.to(word, words).orElse("one of " + String.join(", ", words));
      expect(false, json, "\"" + word + "\" is not known here; write " + meant);
    }
    return word;
  }

  public static void expect(boolean holds, JsonParser json, String message) throws IOException {
    if (!holds) {
      throw new JsonParseException(json, message, json.currentTokenLocation());
    }
  }

  public static String quote(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }
}
