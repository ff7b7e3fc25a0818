package org.tickwood.cpp.eval;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.tickwood.cpp.syntax.Syntax;

/**
 * Recognises code that does nothing but log, since what only that reads cannot change an answer.
 */
final class Logging {
  private static final Pattern STATEMENT =
      Pattern.compile(
          "(RCLCPP|RCUTILS_LOG|ROS|SPDLOG|D?LOG)_?[A-Z_]* ?\\(|(std::)?(cout|cerr|clog|f?printf)\\b|spdlog::");

  private Logging() {}

  static boolean isAllOf(Syntax statement) {
    if (statement.is("expression_statement")) {
      return STATEMENT.matcher(statement.text()).lookingAt();
    }
    if (!statement.is("if_statement") || statement.field("alternative") != null) {
      return false;
    }
    Syntax body = Objects.requireNonNullElse(statement.field("consequence"), statement);
    List<Syntax> inside = body.is("compound_statement") ? body.children() : List.of(body);
    String test = statement.textOf("condition");
    return !body.equals(statement)
        && inside.stream().anyMatch(Logging::isAllOf)
        && inside.stream().allMatch(each -> isAllOf(each) || notesFor(test, each));
  }

  /** As {@code last_ = now} does under {@code if (now != last_)}. */
  private static boolean notesFor(String test, Syntax statement) {
    String variable = statement.text().split("\\s*=", 2)[0];
    return variable.matches("\\w+") && test.contains(variable);
  }
}
