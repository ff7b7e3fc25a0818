package org.tickwood.attribute;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How attributes and their values are spelt. {@code Declarations} lists where each may stand. */
public final class Attributes {
  public static final String AUTOREMAP = "_autoremap";
  public static final String KIND = "_kind";
  public static final String CACHE_MS = "_cache_ms";
  public static final String CACHE_ON = "_cache_on";
  public static final String ASYNC_MS = "_async_ms";
  public static final String IF_STALE = "_if_stale";
  public static final String MAX_AGE_MS = "_max_age_ms";
  public static final String MAY_DRIFT = "_may_drift";
  public static final String GUARDS = "_guards";
  public static final String UNPROVEN = "_unproven";
  public static final String ISOLATION = "_isolation";
  public static final String MERGE = "_merge";
  public static final String CLAIMS = "_claims";
  public static final String STOP_MS = "_stop_ms";
  public static final String WAITS = "_waits";

  /** The port of a condition with the habit CACHED. */
  public static final String CACHE_PORT = "cache_ms";

  private Attributes() {}

  /** The key that a port's value points at, or null if the value is a literal. */
  public static @Nullable String keyIn(String value, String port) {
    String bare = value.strip();
    if (bare.equals("{=}") || value.equals("=")) {
      return port;
    }
    boolean braced = bare.length() > 2 && bare.startsWith("{") && bare.endsWith("}");
    return braced ? bare.substring(1, bare.length() - 1) : null;
  }

  /** BehaviorTree.CPP ignores an attribute that could not be a port's name. */
  public static boolean isPortName(String name) {
    char first = name.isEmpty() ? ' ' : name.charAt(0);
    boolean letter = (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z');
    return letter
        && !name.equals("name")
        && !name.equals("ID")
        && name.indexOf(':') < 0
        && name.indexOf('.') < 0;
  }

  /** The items of {@code a; b;}. */
  public static List<String> items(String value) {
    return Stream.of(value.split(";")).map(String::strip).filter(item -> !item.isEmpty()).toList();
  }
}
