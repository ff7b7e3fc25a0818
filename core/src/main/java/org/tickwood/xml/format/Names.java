package org.tickwood.xml.format;

import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Category;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;

/** BehaviorTree.CPP's rules for names. Each method says what is wrong, or gives null. */
public final class Names {
  private static final String FORBIDDEN = "<>&\"'/\\:*?|";
  private static final String ONLY_IN_TREE_IDS = " .";
  private static final Set<String> NO_PORTS =
      Set.of(
          "name",
          "ID",
          "_autoremap",
          "_failureIf",
          "_successIf",
          "_skipIf",
          "_while",
          "_onHalted",
          "_onFailure",
          "_onSuccess",
          "_post");

  private Names() {}

  static @Nullable String faultOfTreeId(String id) {
    return id.equals("root") || id.equals("Root") ? "is reserved" : fault(id, FORBIDDEN);
  }

  static @Nullable String faultOfNodeId(String id) {
    String fault = faultOfTreeId(id);
    return fault != null ? fault : fault(id, ONLY_IN_TREE_IDS);
  }

  static boolean isPort(String attribute) {
    return !attribute.startsWith("_") && faultOfPort(attribute) == null;
  }

  public static boolean canBeTag(String id) {
    return id.matches("[A-Za-z_][\\w-]*")
        && faultOfNodeId(id) == null
        && Stream.of(Category.values()).noneMatch(category -> category.tag().equals(id));
  }

  static @Nullable String faultOfPort(String name) {
    if (NO_PORTS.contains(name)) {
      return "is reserved";
    }
    String fault = fault(name, FORBIDDEN + ONLY_IN_TREE_IDS);
    return fault == null && Character.isDigit(name.charAt(0)) ? "starts with a digit" : fault;
  }

  static @Nullable String faultOfInstanceName(String name) {
    return name.isEmpty() ? null : fault(name.replaceAll("[\t\r\n]", " "), "");
  }

  private static @Nullable String fault(String name, String forbidden) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c < ' ' || c == 0x7F) {
        return "holds a control character";
      }
      if (!Character.isLetterOrDigit(c) && forbidden.indexOf(c) >= 0) {
        return "may not hold '" + c + "'";
      }
    }
    return name.isEmpty() ? "is empty" : null;
  }

  static Finding invalid(Span span, String what, String name, String fault) {
    return XmlRules.NAME
        .at(span, Grade.FATAL, "the " + what + " \"" + name + "\" " + fault)
        .suggesting("choose another name");
  }
}
