package org.tickwood.testkit.scenario;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.xml.format.XmlFile;

/** Parses JSON, with comments and trailing commas, into values that know their place. */
final class JsonFile {
  private static final int MOST_PROBLEMS = 100;
  private static final int MOST_LEVELS = 32;
  private static final int MOST_TOKENS = 2_000_000;

  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(MOST_LEVELS)
                  .maxTokenCount(MOST_TOKENS)
                  .build())
          .build();

  /** The parts of Jackson's messages that speak of its own settings. */
  private static final Pattern JARGON =
      Pattern.compile(
          " \\((for \\w+ starting|start marker) at .*|, from `.*`|(: | \\(consider )enabl(e|ing)"
              + " `.*",
          Pattern.DOTALL);

  private final Source source;
  private final JsonParser parser;
  private final List<Finding> problems;

  private JsonFile(Source source, JsonParser parser, List<Finding> problems) {
    this.source = source;
    this.parser = parser;
    this.problems = problems;
  }

  /** The text of a file, which has the size limit and the encodings of a tree file. */
  static Source read(Path path) throws IOException {
    XmlFile file = XmlFile.read(path);
    if (file.isTooLarge()) {
      Span start = new Span(file.source(), 0, 0);
      throw refusal(RuleInfo.LIMIT, start, "the file is larger than the limit of 32 MB");
    }
    ScenarioException.throwIfAny(
        file.damage().map(damage -> damage.suggesting("save the file as UTF-8")).stream().toList());
    return file.source();
  }

  /**
   * The top value, which reports to {@code problems} what is asked of it in vain.
   *
   * @throws ScenarioException if the text is not JSON
   */
  static Json parse(Source source, List<Finding> problems) {
    try (JsonParser parser = FACTORY.createParser(source.text().toCharArray())) {
      return new JsonFile(source, parser, problems).top();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  private Json top() throws IOException {
    if (source.text().stripLeading().startsWith("<")) {
      String problem = "this is XML, where JSON is needed; a scenario names its tree in \"tree\"";
      throw refusal(ScenarioException.JSON_SYNTAX, new Span(source, 0, 0), problem);
    }
    try {
      if (parser.nextToken() == null) {
        throw refusal(ScenarioException.JSON_SYNTAX, new Span(source, 0, 0), "the file is empty");
      }
      Json top = value("the file", null);
      if (parser.nextToken() != null) {
        Span extra = at(parser.currentTokenLocation(), 1);
        throw refusal(ScenarioException.JSON_SYNTAX, extra, "a file holds only one JSON value");
      }
      return top;
    } catch (JsonEOFException cut) {
      Span end = new Span(source, source.text().stripTrailing().length(), source.text().length());
      throw refusal(ScenarioException.JSON_SYNTAX, end, "the file ends before its JSON does");
    } catch (JsonProcessingException bad) {
      throw refusal(
          bad instanceof StreamConstraintsException
              ? RuleInfo.LIMIT
              : ScenarioException.JSON_SYNTAX,
          at(Objects.requireNonNullElseGet(bad.getLocation(), parser::currentLocation), 1),
          JARGON.matcher(bad.getOriginalMessage()).replaceAll(""));
    }
  }

  private Json value(String name, @Nullable Span nameSpan) throws IOException {
    int start = at(parser.currentTokenLocation(), 0).start();
    Object content =
        switch (parser.currentToken()) {
          case START_OBJECT -> members();
          case START_ARRAY -> items(name);
          case VALUE_STRING -> parser.getText();
          case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
          case VALUE_NUMBER_INT -> parser.getNumberValue();
          case VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
          default -> null;
        };
    Span span = new Span(source, start, at(parser.currentLocation(), 0).start());
    return new Json(name, nameSpan == null ? span : nameSpan, span, content, this::report);
  }

  private Json.Members members() throws IOException {
    Map<String, Json> members = new LinkedHashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String name = parser.currentName();
      Span nameSpan = at(parser.currentTokenLocation(), name.length() + 2);
      parser.nextToken();
      Json earlier = members.putIfAbsent(name, value(name, nameSpan));
      if (earlier != null) {
        report(
            ScenarioException.SCENARIO
                .at(nameSpan, Grade.FATAL, "'" + name + "' is given twice")
                .with(List.of(new Finding.Remark(earlier.nameSpan(), "the first"))));
      }
    }
    return new Json.Members(members);
  }

  private Json.Items items(String name) throws IOException {
    List<Json> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(name, null));
    }
    return new Json.Items(items);
  }

  /** A file of nothing but faults must not fill the memory with them. */
  private void report(Finding problem) {
    problems.add(problem);
    if (problems.size() == MOST_PROBLEMS) {
      ScenarioException.throwIfAny(problems);
    }
  }

  private Span at(JsonLocation location, int length) {
    int end = source.text().length();
    int start = (int) Math.max(0, Math.min(end, location.getCharOffset()));
    return new Span(source, start, Math.min(end, start + length));
  }

  private static ScenarioException refusal(RuleInfo rule, Span span, String message) {
    return new ScenarioException(List.of(rule.at(span, Grade.FATAL, message)));
  }
}
