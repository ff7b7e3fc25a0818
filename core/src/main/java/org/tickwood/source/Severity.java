package org.tickwood.source;

import java.util.Locale;

/** How a finding is reported. */
public enum Severity {
  ERROR,
  WARNING,
  NOTE;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
