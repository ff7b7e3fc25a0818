package org.tickwood.cli.check;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tickwood.cli.WrongCall;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.source.Nearest;
import org.tickwood.source.Severity;

/** A project's {@code .tickwood.json}. Its paths are relative to its own folder. */
public final class Settings {
  static final String FILE_NAME = ".tickwood.json";
  private static final List<String> FIELDS = List.of("compat", "models", "exclude", "rules");
  private static final List<String> LEVELS = List.of("error", "warning", "note", "off");

  private final Path folder;
  private final List<Path> models = new ArrayList<>();
  private final List<PathMatcher> exclusions = new ArrayList<>();
  private final Map<String, String> levels = new HashMap<>();
  private boolean compat;

  private Settings(Path folder) {
    this.folder = folder;
  }

  /** The settings in or above a path, or none. */
  public static Settings around(Path path) throws IOException {
    for (Path above = Workspace.place(path); above != null; above = above.getParent()) {
      Path file = above.resolve(FILE_NAME);
      if (Files.isRegularFile(file)) {
        Path here = Workspace.place(Path.of(""));
        return read(file.startsWith(here) ? here.relativize(file) : file);
      }
    }
    return new Settings(path);
  }

  static Settings read(Path file) throws IOException {
    Settings settings = new Settings(Search.folderOf(file));
    try (InputStream in = Files.newInputStream(file)) {
      new Reader(settings).read(file, in);
    }
    return settings;
  }

  boolean compat() {
    return compat;
  }

  public List<Path> models() {
    return models;
  }

  /** Whether a pattern matches the path or a folder above it. */
  boolean excludes(Path path) {
    if (exclusions.isEmpty() || !Workspace.place(path).startsWith(Workspace.place(folder))) {
      return false;
    }
    Path relative = Workspace.place(folder).relativize(Workspace.place(path));
    return Stream.iterate(relative, Objects::nonNull, Path::getParent)
        .anyMatch(part -> exclusions.stream().anyMatch(pattern -> pattern.matches(part)));
  }

  /** Empty if the finding's rule is off. */
  Optional<Reported> weigh(Finding finding, Mode mode) {
    String level = levels.get(finding.rule().name());
    if (level == null) {
      return Optional.of(new Reported(finding, finding.grade().severity(mode)));
    }
    return Stream.of(Severity.values())
        .filter(severity -> severity.toString().equals(level))
        .findAny()
        .map(severity -> new Reported(finding, severity));
  }

  /** A class of its own, so that a run without settings does not load the JSON parser. */
  private record Reader(Settings settings) {
    void read(Path file, InputStream in) throws IOException {
      JsonFactory factory =
          JsonFactory.builder()
              .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
              .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
              .build();
      try (JsonParser json = factory.createParser(in)) {
        expect(json.nextToken() == JsonToken.START_OBJECT, json, "expected {");
        while (json.nextToken() != JsonToken.END_OBJECT) {
          field(oneOf(FIELDS, json), json);
        }
        expect(json.nextToken() == null, json, "expected the end of the file");
      } catch (JsonProcessingException wrong) {
        JsonLocation at = wrong.getLocation();
        String place = at == null ? "" : ":" + at.getLineNr() + ":" + at.getColumnNr();
        String cause = wrong.getOriginalMessage().replaceFirst(" \\((start marker|for) .*", "");
        throw new WrongCall(file + place + ": " + cause);
      }
    }

    private void field(String name, JsonParser json) throws IOException {
      JsonToken value = json.nextToken();
      switch (name) {
        case "compat" -> {
          expect(value.isBoolean(), json, "compat must be true or false");
          settings.compat = json.getBooleanValue();
        }
        case "rules" -> rules(json);
        case "models" -> each(json, path -> settings.models.add(settings.folder.resolve(path)));
        default -> each(json, this::exclude);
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

    private static void each(JsonParser json, Consumer<String> use) throws IOException {
      expect(json.isExpectedStartArrayToken(), json, "expected a list, as in [\"a\", \"b\"]");
      while (json.nextToken() != JsonToken.END_ARRAY) {
        expect(json.hasToken(JsonToken.VALUE_STRING), json, "expected a path in quotes");
        try {
          use.accept(json.getText());
        } catch (IllegalArgumentException invalid) {
          expect(false, json, "\"" + json.getText() + "\" is not a valid path or pattern");
        }
      }
    }

    private static String oneOf(List<String> words, JsonParser json) throws IOException {
      String word = json.getText();
      String meant = Nearest.to(word, words).orElse("one of " + String.join(", ", words));
      expect(words.contains(word), json, "\"" + word + "\" is not known here; write " + meant);
      return word;
    }

    private static void expect(boolean holds, JsonParser json, String message) throws IOException {
      if (!holds) {
        throw new JsonParseException(json, message, json.currentTokenLocation());
      }
    }
  }
}
