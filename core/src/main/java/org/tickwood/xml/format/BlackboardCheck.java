package org.tickwood.xml.format;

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
 * and halts its child on a mismatch, as a reactive control does.
 *
 * @param onMismatch the name of a status
 */
record BlackboardCheck(Element element, String left, String right, String onMismatch) {
  private static final Pattern TYPE = Pattern.compile("BlackboardCheck(Int|Double|String|Bool)");
  private static final Pattern KEY = Pattern.compile("\\{(?!true}|false})([A-Za-z_]\\w*)}");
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
    boolean fits =
        switch (type) {
          case "Bool" -> word.matches("true|false|0|1");
          // Version 3 drops what follows an integer, and a script would not.
          case "Int" -> word.matches("-?\\d+");
          default -> NUMBER.matcher(word).matches();
        };
    return fits ? word : null;
  }

  /** Changes the node, and gives the test that is to go before its child. */
  Element rewrite(Draft draft, List<Edit> edits) {
    List.of("value_A", "value_B", "return_on_mismatch").forEach(draft::remove);
    boolean succeeds = onMismatch.equals("SUCCESS");
    draft.shorten(succeeds ? "ReactiveFallback" : "ReactiveSequence");
    String script = left + (succeeds ? " != " : " == ") + right;
    Element test =
        onMismatch.equals("RUNNING")
            ? added(
                "Precondition",
                List.of(added("AlwaysSuccess", List.of())),
                port("if", script),
                port("else", onMismatch))
            : added("ScriptCondition", List.of(), port("code", script));
    Span tag = element.span();
    String inside =
        tag.source().text().substring(tag.end(), element.children().get(0).span().start());
    String indent = inside.substring(0, inside.length() - inside.stripLeading().length());
    edits.add(new Edit(new Span(tag.source(), tag.end(), tag.end()), indent + written(test)));
    return test;
  }

  private Element added(String tag, List<Element> children, Attribute... ports) {
    return new Element(tag, List.of(ports), children, "", element.span(), element.span());
  }

  private Attribute port(String name, String value) {
    return new Attribute(name, value, element.span(), element.span());
  }

  private static String written(Element node) {
    StringBuilder text = new StringBuilder("<" + node.name());
    node.attributes().forEach(port -> text.append(' ').append(Draft.written(port)));
    return node.children().isEmpty()
        ? text + "/>"
        : text + ">" + written(node.children().get(0)) + "</" + node.name() + ">";
  }
}
