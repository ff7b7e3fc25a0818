package org.tickwood.workspace.cpp;

import java.util.Locale;
import org.tickwood.source.Span;

/**
 * Something that a condition's tick does besides answering.
 *
 * @param description completes "the condition ...", as in "writes the member count_"
 * @param isMild whether asking again changes nothing that a later tick or another node could see
 */
public record Effect(What what, Span span, String description, boolean isMild) {
  /** The sorts of effect. */
  public enum What {
    OUTPUT,
    BLACKBOARD,
    STATE,
    PUBLISH,
    CALL,
    BLOCK;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
