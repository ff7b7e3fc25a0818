package org.tickwood.version;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A version of BehaviorTree.CPP: 3.8, or 4.0 and later. */
public final class BtcppVersion {
  private static final Pattern FORM =
      Pattern.compile("(3(?=\\.8\\b)|4)\\.(\\d{1,2})(?:\\.(\\d{1,2}))?");
  private static final int LAST = 99;

  /** Behaves as the newest version that Tickwood knows, and takes a file's format from the file. */
  public static final BtcppVersion UNNAMED = new BtcppVersion("4.10", of("4.10").number, false);

  /** The version that a file in format 3 was written for. */
  public static final BtcppVersion V3 = of("3.8");

  /** The first version with each built-in node that 3.8 lacks. */
  private static final Map<String, BtcppVersion> ADDED_NODES =
      byNode(
          "4.0.0 Script Precondition SequenceWithMemory",
          "4.2.0 AsyncSequence AsyncFallback RunOnce LoopDouble LoopString",
          "4.3.0 Sleep",
          "4.3.1 ScriptCondition",
          "4.3.2 ParallelAll",
          "4.3.5 LoopInt LoopBool",
          "4.4.3 UnsetBlackboard",
          "4.6.0 SkipUnlessUpdated WaitValueUpdate WasEntryUpdated",
          "4.9.0 TryCatch");

  private final String text;
  private final int number;
  private final boolean isNamed;

  private BtcppVersion(String text, int number, boolean isNamed) {
    this.text = text;
    this.number = number;
    this.isNamed = isNamed;
  }

  /**
   * The version of a text such as {@code 4.6.2}. {@code 4.6} is the last release of that series.
   *
   * @throws IllegalArgumentException if it is not 3.8, or 4.0 and later
   */
  public static BtcppVersion of(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "'%s' is not a known version of BehaviorTree.CPP; write 3.8, or one from 4.0 on, such as 4.6 or 4.6.2"
              .formatted(text));
    }
    int series = Integer.parseInt(parts.group(1)) * (LAST + 1) + Integer.parseInt(parts.group(2));
    int patch = parts.group(3) == null ? LAST : Integer.parseInt(parts.group(3));
    return new BtcppVersion(text, series * (LAST + 1) + patch, true);
  }

  private static Map<String, BtcppVersion> byNode(String... lines) {
    Map<String, BtcppVersion> versions = new HashMap<>();
    for (String line : lines) {
      String[] words = line.split(" ", -1);
      for (int i = 1; i < words.length; i++) {
        versions.put(words[i], of(words[0]));
      }
    }
    return versions;
  }

  public boolean isNamed() {
    return isNamed;
  }

  public boolean isVersion3() {
    return number <= V3.number;
  }

  public boolean has(Quirk quirk) {
    return quirk.isIn(this);
  }

  /** The later version that added a built-in node; null unless this one lacks it. */
  public @Nullable BtcppVersion laterVersionWith(String nodeId) {
    BtcppVersion first = ADDED_NODES.get(nodeId);
    return first != null && isBefore(first) ? first : null;
  }

  boolean isBefore(BtcppVersion other) {
    return number < other.number;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BtcppVersion that && text.equals(that.text) && isNamed == that.isNamed;
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return "BehaviorTree.CPP " + text;
  }
}
