package org.tickwood.xml.format;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Escapes in attribute values, as BehaviorTree.CPP's parser reads them. */
public final class Entities {
  private static final Pattern ESCAPE =
      Pattern.compile("\r\n?|\n\r|&(?:lt|gt|amp|quot|apos|#(\\d{1,8})|#x(\\p{XDigit}{1,7}));");

  private Entities() {}

  /** A value as it is written between double quotes. */
  public static String escape(String value) {
    StringBuilder raw = new StringBuilder();
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      switch (c) {
        case '&' -> raw.append("&amp;");
        case '<' -> raw.append("&lt;");
        case '"' -> raw.append("&quot;");
        default -> raw.append(c < ' ' ? "&#" + (int) c + ";" : String.valueOf(c));
      }
    }
    return raw.toString();
  }

  /** Unlike in standard XML, line breaks stay, and so does an unknown entity. */
  static String decode(String raw) {
    if (raw.indexOf('&') < 0 && raw.indexOf('\r') < 0) {
      return raw;
    }
    return ESCAPE.matcher(raw).replaceAll(found -> Matcher.quoteReplacement(meaning(found)));
  }

  private static String meaning(MatchResult escape) {
    String decimal = escape.group(1);
    String hex = escape.group(2);
    if (decimal != null || hex != null) {
      int code = decimal != null ? Integer.parseInt(decimal) : Integer.parseInt(hex, 16);
      return Character.isValidCodePoint(code) ? Character.toString(code) : escape.group();
    }
    return switch (escape.group()) {
      case "&lt;" -> "<";
      case "&gt;" -> ">";
      case "&amp;" -> "&";
      case "&quot;" -> "\"";
      case "&apos;" -> "'";
      default -> "\n";
    };
  }
}
