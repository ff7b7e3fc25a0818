package org.tickwood.source;

/** How much a finding weighs in each {@link Mode}. */
public enum Grade {
  /** The tree cannot run in either mode. */
  FATAL(Severity.ERROR, Severity.ERROR),
  /** Cannot run as it stands, but the models or files at hand may be stale or incomplete. */
  INCOMPLETE(Severity.ERROR, Severity.WARNING),
  /** Refused by default. In compat mode it runs, and is still an error. */
  REFUSED_HARMFUL(Severity.ERROR, Severity.ERROR),
  /** Refused by default, and a warning in compat mode. */
  REFUSED(Severity.ERROR, Severity.WARNING),
  /** Refused by default, and a note in compat mode. */
  REFUSED_HARMLESS(Severity.ERROR, Severity.NOTE),
  WARNING(Severity.WARNING, Severity.WARNING),
  NOTE(Severity.NOTE, Severity.NOTE);

  private final Severity byDefault;
  private final Severity inCompat;

  Grade(Severity byDefault, Severity inCompat) {
    this.byDefault = byDefault;
    this.inCompat = inCompat;
  }

  public Severity severity(Mode mode) {
    return mode == Mode.COMPAT ? inCompat : byDefault;
  }

  public boolean stopsLoading(Mode mode) {
    return mode == Mode.COMPAT ? this == FATAL || this == INCOMPLETE : byDefault == Severity.ERROR;
  }
}
