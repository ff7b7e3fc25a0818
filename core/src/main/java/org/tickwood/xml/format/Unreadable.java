package org.tickwood.xml.format;

import org.tickwood.source.Finding;

/** Ends the reading of a file of which nothing can be used. */
final class Unreadable extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Finding finding;

  Unreadable(Finding finding) {
    super(finding.message(), null, false, false);
    this.finding = finding;
  }

  Finding finding() {
    return finding;
  }
}
