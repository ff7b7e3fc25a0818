package org.tickwood.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.script.Script;
import org.tickwood.script.ScriptSyntaxException;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;
import org.tickwood.text.Numbers;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Tree;
import org.tickwood.version.BtcppVersion;

/** The keys, accesses and findings of a plan while it is being made. */
final class Draft {
  /** Longer times would overflow in nanoseconds. This is about thirty years. */
  private static final long MOST_MILLIS = 1_000_000_000_000L;

  final Vocabulary vocabulary;
  final List<Key> keys = new ArrayList<>();
  final List<Access> accesses = new ArrayList<>();

  /** A set, since a subtree's faults turn up at each of its uses. */
  final Set<Finding> findings = new LinkedHashSet<>();

  private final Map<String, Script> scripts = new HashMap<>();

  Draft(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  BtcppVersion btcpp() {
    return vocabulary.versions().btcpp();
  }

  /** The same, but a file in format 3 is read as version 3 reads it, unless another is named. */
  BtcppVersion readerOf(Tree tree) {
    return tree.isFormat3() && !btcpp().isNamed() ? BtcppVersion.V3 : btcpp();
  }

  void report(Finding finding) {
    findings.add(finding);
  }

  void reportBad(Attribute attribute, String problem, String suggestion) {
    report(
        PlanRules.BAD_ATTRIBUTE
            .at(attribute.span(), Grade.REFUSED, problem)
            .suggesting(suggestion));
  }

  /** The time that an attribute gives; {@link Evaluation#NONE} if it is missing or wrong. */
  long millis(@Nullable Attribute attribute) {
    if (attribute == null) {
      return Evaluation.NONE;
    }
    if (Numbers.whole(attribute.value().strip()) instanceof Long millis
        && millis >= 0
        && millis <= MOST_MILLIS) {
      return millis;
    }
    reportBad(
        attribute,
        attribute.name() + " is '" + attribute.value() + "', which is not a valid duration",
        "write a whole number of milliseconds, such as 500");
    return Evaluation.NONE;
  }

  /** Makes a key known to the plan. */
  Key adopt(Key key) {
    if (key.index() >= 0) {
      return key;
    }
    Key known = new Key(keys.size(), key.scope(), key.name());
    if (key.scope().parent() == null && vocabulary.hostKeys().contains(key.name())) {
      known.giveToHost();
    }
    key.scope().add(known);
    keys.add(known);
    return known;
  }

  Key access(PlanNode node, String name, Access.Way way, String via, Span span) {
    Key key = adopt(node.scope().resolve(name));
    accesses.add(new Access(node, key, way, name, via, span));
    return key;
  }

  void accessAtRunTime(PlanNode node, Access.Way way, Attribute attribute) {
    accesses.add(
        new Access(node, null, way, attribute.value(), attribute.name(), attribute.span()));
  }

  /** Parses a script and records what it touches. Null, after a finding, if it is unreadable. */
  @Nullable PlannedScript script(PlanNode node, Attribute attribute, Map<String, Long> constants) {
    Script script = parse(attribute.value(), attribute);
    if (script == null) {
      return null;
    }
    for (Script.Use use : script.uses()) {
      String name = use.name().name();
      if (use.writes() || !constants.containsKey(name)) {
        Span span = within(attribute, use.name().offset(), name.length());
        access(
            node, name, use.writes() ? Access.Way.WRITE : Access.Way.READ, attribute.name(), span);
      }
    }
    return new PlannedScript(script, constants, attribute.span());
  }

  @Nullable Script parse(String text, Attribute attribute) {
    Script script = scripts.get(text);
    if (script != null) {
      return script;
    }
    try {
      script = Script.parse(text, btcpp());
      ScriptVersions.otherMeaning(script, btcpp(), attribute).ifPresent(this::report);
      scripts.put(text, script);
      return script;
    } catch (ScriptSyntaxException e) {
      Span span =
          text.equals(attribute.value()) ? within(attribute, e.offset(), 1) : attribute.span();
      RuleInfo rule = e.isPastLimit() ? RuleInfo.LIMIT : PlanRules.SCRIPT_SYNTAX;
      Optional<String> versions =
          e.isPastLimit() ? Optional.empty() : ScriptVersions.thatAccept(text, btcpp());
      // Unless the robot's version is named, it may well be one of those.
      Grade grade = versions.isPresent() && !btcpp().isNamed() ? Grade.INCOMPLETE : Grade.FATAL;
      String suggestion =
          e.isPastLimit()
              ? "split it into several statements"
              : versions.orElse("a script looks like: x := 1; y := x > 0 ? 'on' : 'off'");
      report(
          rule.at(
                  span,
                  grade,
                  (e.isPastLimit() ? "" : "syntax error ")
                      + "in "
                      + attribute.name()
                      + ": "
                      + e.getMessage())
              .suggesting(suggestion));
      return null;
    }
  }

  /** A part of a value, or all of it if entities have shifted the offsets. */
  private static Span within(Attribute attribute, int offset, int length) {
    Span value = attribute.valueSpan();
    if (value.end() - value.start() != attribute.value().length()) {
      return value;
    }
    return new Span(
        value.source(),
        value.start() + offset,
        Math.min(value.start() + offset + length, value.end()));
  }
}
