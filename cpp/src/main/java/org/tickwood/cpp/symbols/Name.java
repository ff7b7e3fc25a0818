package org.tickwood.cpp.symbols;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A name as code spells it, such as {@code a::b::C<int>}.
 *
 * @param qualifier what stands before the last {@code ::}, or nothing
 * @param arguments those of the last part's template
 */
public record Name(String qualifier, String simple, List<String> arguments) {
  private static final Pattern NOISE =
      Pattern.compile("\\b(const|typename|template|struct|class)\\s+|\\s+const\\b");
  private static final Pattern NEEDLESS_SPACE =
      Pattern.compile("(?<![\\w\\s])\\s+|\\s+(?![\\w\\s])");

  public static Name of(String text) {
    String plain =
        text.indexOf(' ') < 0 && text.indexOf('\n') < 0
            ? text
            : tidy(NOISE.matcher(text).replaceAll(""));
    int start = 0;
    int end = plain.length();
    int depth = 0;
    int argument = 0;
    List<String> arguments = new ArrayList<>();
    for (int at = 0; at < plain.length(); at++) {
      char each = plain.charAt(at);
      if (depth == 0 && plain.startsWith("::", at)) {
        start = at + 2;
        end = plain.length();
        arguments.clear();
      } else if ((each == '<' || each == '(') && depth++ == 0) {
        end = at;
        argument = at + 1;
      } else if (depth > 0
          && ((each == '>' || each == ')') ? --depth == 0 : (each == ',' && depth == 1))) {
        if (at > argument) {
          arguments.add(plain.substring(argument, at));
        }
        argument = at + 1;
      }
    }
    String qualifier =
        plain.substring(plain.startsWith("::") && start > 2 ? 2 : 0, Math.max(0, start - 2));
    return new Name(qualifier, plain.substring(start, Math.max(start, end)), arguments);
  }

  /** With a space only between two words. */
  public static String tidy(String text) {
    return NEEDLESS_SPACE.matcher(text.strip()).replaceAll("").replace('\n', ' ');
  }

  /** Without the template's arguments. */
  public String qualified() {
    return join(qualifier, simple);
  }

  static String join(String scope, String name) {
    return scope.isEmpty() || name.isEmpty() ? scope + name : scope + "::" + name;
  }

  /** The qualifier, with no template's arguments in it. */
  String scope() {
    return qualifier.indexOf('<') < 0
        ? qualifier
        : join(of(qualifier).scope(), of(qualifier).simple);
  }
}
