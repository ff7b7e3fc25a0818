package org.tickwood.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.tickwood.text.Nearest;

/** The names that settings and comments may use. The list is generated with the rule reference. */
public final class RuleNames {
  private static final String RESOURCE = "rules.txt";
  private static final List<String> ALL = load();

  /** Rules that are gone. Stored settings and comments may still name them, to no effect. */
  private static final List<String> RETIRED = List.of("safety-assumption");

  private RuleNames() {}

  /** What is wrong with a name, if anything. */
  public static Optional<String> faultOf(String name) {
    if (ALL.contains(name) || RETIRED.contains(name)) {
      return Optional.empty();
    }
    String hint = Nearest.to(name, ALL).map(meant -> "; did you mean " + meant + "?").orElse("");
    return Optional.of("there is no rule \"" + name + "\"" + hint);
  }

  private static List<String> load() {
    try (InputStream in = RuleNames.class.getResourceAsStream(RESOURCE)) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
