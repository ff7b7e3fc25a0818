package org.tickwood.xml;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Edit;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;

/**
 * A {@code BlackboardCheckInt} or one of its kin, as a script. The old node compares on every tick
 * and halts its child on a mismatch, which a reactive control does and a {@code Precondition} does
 * not.
 *
 * @param onMismatch the name of a status
 */
record BlackboardCheck(Element element, String left, String right, String onMismatch) {
  private static final Pattern TYPE = Pattern.compile("BlackboardCheck(Int|Double|String|Bool)");
  private static final Pattern KEY = Pattern.compile("\\{([A-Za-z_]\\w*)}");
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

  /** Empty for any other node, and for one whose values a script cannot spell. */
  static Optional<BlackboardCheck> of(Element element) {
    Matcher type = TYPE.matcher(element.type());
    String status = element.value("return_on_mismatch", "");
    if (!type.matches() || element.children().size() != 1 || status.startsWith("{")) {
      return Optional.empty();
    }
    String left = operand(element.attribute("value_A"), type.group(1));
    String right = operand(element.attribute("value_B"), type.group(1));
    return left == null || right == null
        ? Optional.empty()
        : Optional.of(new BlackboardCheck(element, left, right, status));
  }

  private static @Nullable String operand(@Nullable Attribute port, String type) {
    if (port == null) {
      return null;
    }
    String value = port.value();
    Matcher key = KEY.matcher(value);
    if (value.startsWith("{")) {
      return key.matches() ? key.group(1) : null;
    }
    if (type.equals("String")) {
      return value.contains("'") ? null : "'" + value + "'";
    }
    String word = value.toLowerCase(Locale.ROOT);
    boolean isBool = word.equals("true") || word.equals("false");
    return isBool || NUMBER.matcher(word).matches() ? word : null;
  }

  /** Changes the node, and gives the condition that is to go before its child, if one is needed. */
  Optional<Element> rewrite(Draft draft, List<Edit> edits) {
    List.of("value_A", "value_B", "return_on_mismatch").forEach(draft::remove);
    if (onMismatch.equals("RUNNING")) {
      draft.shorten("Precondition");
      draft.add("if", left + " == " + right);
      draft.add("else", onMismatch);
      return Optional.empty();
    }
    boolean succeeds = onMismatch.equals("SUCCESS");
    draft.shorten(succeeds ? "ReactiveFallback" : "ReactiveSequence");
    Span tag = element.span();
    Attribute code = new Attribute("code", left + (succeeds ? " != " : " == ") + right, tag, tag);
    String inside =
        tag.source().text().substring(tag.end(), element.children().get(0).span().start());
    String indent = inside.substring(0, inside.length() - inside.stripLeading().length());
    edits.add(
        new Edit(
            new Span(tag.source(), tag.end(), tag.end()),
            indent + "<ScriptCondition " + Draft.written(code) + "/>"));
    return Optional.of(new Element("ScriptCondition", List.of(code), List.of(), "", tag, tag));
  }
}
