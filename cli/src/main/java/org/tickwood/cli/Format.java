package org.tickwood.cli;

import java.util.Locale;

/** The values of {@code --format} for a command that writes for people or for programs. */
public enum Format {
  TEXT,
  JSON;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
