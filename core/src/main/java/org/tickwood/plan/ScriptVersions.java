package org.tickwood.plan;

import java.util.Optional;
import java.util.stream.Stream;
import org.tickwood.script.Script;
import org.tickwood.script.ScriptSyntaxException;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.tree.Attribute;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;
import org.tickwood.version.Versions;

/** Tells the author of a script where other versions of BehaviorTree.CPP read it differently. */
final class ScriptVersions {
  private static final String NEWEST = "4.9";

  private ScriptVersions() {}

  /** Advice for a script that one version refuses, if another takes it. */
  static Optional<String> thatAccept(String text, BtcppVersion refusing) {
    if (refusing.has(Quirk.FIRST_GRAMMAR)) {
      return parse(text, NEWEST)
          .map(script -> "BehaviorTree.CPP takes this from 4.9 on, but not in the robot's version");
    }
    return Stream.of("4.8.4", "4.6.2", "4.5.2")
        .filter(older -> parse(text, older).isPresent())
        .findFirst()
        .map(
            older ->
                "BehaviorTree.CPP takes this up to %s, and not from 4.9 on; if the robot runs an older version, name it with --btcpp"
                    .formatted(older));
  }

  /** A warning if an older version groups the operators in another way than readers expect. */
  static Optional<Finding> otherMeaning(Script script, BtcppVersion version, Attribute attribute) {
    if (!version.has(Quirk.FIRST_GRAMMAR) || script.groupsAsUsual()) {
      return Optional.empty();
    }
    String problem =
        version.has(Quirk.ARITHMETIC_GROUPS_RIGHT)
            ? "reads a - b + c as a - (b + c), a / b * c as a / (b * c), and a || b && c as (a || b) && c"
            : "reads a || b && c as (a || b) && c";
    return Optional.of(
        Versions.NOT_IN_VERSION
            .at(attribute.span(), Grade.WARNING, version + " " + problem)
            .suggesting("add parentheses"));
  }

  private static Optional<Script> parse(String text, String version) {
    try {
      return Optional.of(Script.parse(text, BtcppVersion.of(version)));
    } catch (ScriptSyntaxException refused) {
      return Optional.empty();
    }
  }
}
