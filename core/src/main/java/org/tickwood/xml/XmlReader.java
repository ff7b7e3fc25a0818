package org.tickwood.xml;

import java.io.IOException;
import java.nio.file.Path;
import org.tickwood.source.Source;
import org.tickwood.tree.Document;
import org.tickwood.version.BtcppVersion;
import org.tickwood.xml.format.Reading;
import org.tickwood.xml.format.RosPackages;

/**
 * Reads a file and those that it includes. Bad content never throws: the document holds what was
 * understood, and a finding for every problem.
 */
public final class XmlReader {
  private XmlReader() {}

  /**
   * Reads a file, whose path as given names it in findings.
   *
   * @throws IOException if this file cannot be opened; for an included one there is a finding
   */
  public static Document read(Path file) throws IOException {
    return read(file, BtcppVersion.UNNAMED);
  }

  /** The same, as one version of BehaviorTree.CPP reads it: in that version's format. */
  public static Document read(Path file, BtcppVersion version) throws IOException {
    return new Reading(RosPackages.installed(), version).of(file);
  }

  /** Reads text as if it were the file of that name, to which includes are relative. */
  public static Document read(String name, String text) {
    return read(name, text, BtcppVersion.UNNAMED);
  }

  /** The same, as one version of BehaviorTree.CPP reads it. */
  public static Document read(String name, String text, BtcppVersion version) {
    String content = text.startsWith("\uFEFF") ? text.substring(1) : text;
    return new Reading(RosPackages.installed(), version).of(new Source(name, content));
  }
}
