package org.tickwood.workspace;

import static org.tickwood.workspace.json.JsonText.expect;
import static org.tickwood.workspace.json.JsonText.oneOf;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tickwood.source.Mode;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Nav2Release;
import org.tickwood.workspace.cpp.Declared;
import org.tickwood.workspace.json.JsonText;

/**
 * Parses a settings file. It is apart from the settings, since the JSON parser takes time to load.
 */
final class SettingsReader {
  private static final List<String> FIELDS =
      List.of(
          "compat",
          "btcpp",
          "nav2",
          "game_nodes",
          "models",
          "sources",
          "nodes",
          "exclude",
          "rules",
          "host_keys",
          "single_writers",
          "baseline");
  private static final List<String> LEVELS = List.of("error", "warning", "note", "off");

  private interface Item {
    void accept(String text) throws IOException;
  }

  private final Settings settings;

  private final Source source;

  private SettingsReader(Settings settings, Source source) {
    this.source = source;
    this.settings = settings;
  }

  static Settings read(Path file) throws IOException {
    Settings settings = new Settings(Search.folderOf(file));
    Source source = JsonText.source(file);
    JsonText.read(source, new SettingsReader(settings, source)::fields);
    return settings;
  }

  private void fields(JsonParser json) throws IOException {
    while (json.nextToken() != JsonToken.END_OBJECT) {
      field(oneOf(FIELDS, json), json);
    }
  }

  private void field(String name, JsonParser json) throws IOException {
    JsonToken value = json.nextToken();
    switch (name) {
      case "compat" -> {
        expect(value.isBoolean(), json, "compat must be true or false");
        settings.mode = json.getBooleanValue() ? Mode.COMPAT : Mode.DEFAULT;
      }
      case "game_nodes" -> {
        expect(value.isBoolean(), json, "game_nodes must be true or false");
        settings.hasGameNodes = json.getBooleanValue();
      }
      case "btcpp" -> settings.btcpp = version(json, BtcppVersion::of);
      case "nav2" -> settings.nav2 = version(json, Nav2Release::of);
      case "rules" -> rules(json);
      case "host_keys" -> each(json, key -> settings.hostKeys.add(key(key, json)));
      case "single_writers" -> singleWriters(json);
      case "baseline" -> settings.baseline = path(json);
      case "sources" -> sources(json);
      case "nodes" -> nodes(json);
      case "models" -> each(json, path -> model(settings.folder.resolve(path), json));
      default -> each(json, this::exclude);
    }
  }

  /** A number is taken as it is written, so 4.10 is not 4.1. */
  private static <T> T version(JsonParser json, Function<String, T> parser) throws IOException {
    try {
      return parser.apply(json.getText());
    } catch (IllegalArgumentException unknown) {
      throw new JsonParseException(
          json, unknown.getMessage(), json.currentTokenLocation(), unknown);
    }
  }

  private void model(Path file, JsonParser json) throws IOException {
    expect(Files.exists(file), json, "there is no file " + file);
    settings.models.add(file);
  }

  private void sources(JsonParser json) throws IOException {
    List<Path> sources = new ArrayList<>();
    each(
        json,
        text -> {
          Path path = settings.folder.resolve(text).normalize();
          expect(Files.exists(path), json, "there is no file or folder " + path);
          sources.add(path);
        });
    settings.sources = sources;
  }

  private void nodes(JsonParser json) throws IOException {
    String form = "expected {\"ID\": {\"_kind\": \"safety\"}}";
    expect(json.isExpectedStartObjectToken(), json, form);
    while (json.nextToken() != JsonToken.END_OBJECT) {
      List<Declared> all = new ArrayList<>();
      settings.declared.put(json.getText(), all);
      expect(json.nextToken() == JsonToken.START_OBJECT, json, form);
      while (json.nextToken() != JsonToken.END_OBJECT) {
        String name = oneOf(Declared.NAMES, json);
        int start = (int) json.currentTokenLocation().getCharOffset();
        List<String> words = new ArrayList<>();
        if (json.nextToken() == JsonToken.VALUE_STRING) {
          words.add(json.getText());
        } else {
          each(json, words::add);
        }
        all.add(
            new Declared(
                name, String.join(";", words), new Span(source, start, start + name.length() + 2)));
      }
    }
  }

  /** As in {@code .gitignore}, a leading {@code **} also stands for no folder at all. */
  private void exclude(String pattern) {
    String glob = pattern.replaceAll("^\\./|/$", "");
    for (String form : List.of(glob, glob.replaceFirst("^\\*\\*/", ""))) {
      settings.exclusions.add(settings.folder.getFileSystem().getPathMatcher("glob:" + form));
    }
  }

  private void rules(JsonParser json) throws IOException {
    expect(json.isExpectedStartObjectToken(), json, "expected {\"rule\": \"level\"}");
    while (json.nextToken() != JsonToken.END_OBJECT) {
      String rule = json.getText();
      Optional<String> fault = RuleNames.faultOf(rule);
      expect(fault.isEmpty(), json, fault.orElse(""));
      json.nextToken();
      settings.levels.put(rule, oneOf(LEVELS, json));
    }
  }

  private void singleWriters(JsonParser json) throws IOException {
    expect(json.isExpectedStartObjectToken(), json, "expected {\"key\": \"node\"}");
    while (json.nextToken() != JsonToken.END_OBJECT) {
      String key = key(json.getText(), json);
      expect(
          json.nextToken() == JsonToken.VALUE_STRING,
          json,
          "expected a node's name or ID in quotes");
      settings.singleWriters.put(key, json.getText());
    }
  }

  /** A key in a tree's own notation would match none, and so declare nothing. */
  private static String key(String text, JsonParser json) throws IOException {
    expect(
        text.matches("[^\\s{}@;,]+"),
        json,
        "\"" + text + "\" is not a key; write one name, without braces or @");
    return text;
  }

  private Path path(JsonParser json) throws IOException {
    expect(json.hasToken(JsonToken.VALUE_STRING), json, "expected a path in quotes");
    try {
      return settings.folder.resolve(json.getText());
    } catch (InvalidPathException invalid) {
      throw new JsonParseException(json, invalid.getReason(), json.currentTokenLocation(), invalid);
    }
  }

  private static void each(JsonParser json, Item use) throws IOException {
    expect(json.isExpectedStartArrayToken(), json, "expected a list, as in [\"a\", \"b\"]");
    while (json.nextToken() != JsonToken.END_ARRAY) {
      expect(json.hasToken(JsonToken.VALUE_STRING), json, "expected text in quotes");
      try {
        use.accept(json.getText());
      } catch (IllegalArgumentException invalid) {
        expect(false, json, "\"" + json.getText() + "\" is not a valid path or pattern");
      }
    }
  }
}
