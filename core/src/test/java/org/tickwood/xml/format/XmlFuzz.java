package org.tickwood.xml.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.Source;
import org.tickwood.text.FindingText;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;

/** A target for Jazzer: {@code tools/fuzz core org.tickwood.xml.format.XmlFuzz}. */
public final class XmlFuzz {
  private XmlFuzz() {}

  /** Any bytes give findings that can be shown, and a migration that means the same. */
  public static void fuzzerTestOneInput(byte[] bytes) {
    Source source = new XmlFile("fuzz.xml", bytes).source();
    if (source.text().contains("<include")) {
      return; // It would open files.
    }
    FileSurvey.notes(source, "t");
    Document before = XmlReader.read(source.name(), source.text());
    for (Finding finding : before.findings()) {
      assertThat(finding.span().end()).isBetween(finding.span().start(), source.text().length());
      assertThat(FindingText.render(finding, Mode.DEFAULT)).doesNotContain("\033");
    }
    Migration migration = Migration.of(source, id -> null);
    if (before.findings().stream().noneMatch(finding -> finding.grade() == Grade.FATAL)) {
      assertThat(shapes(XmlReader.read(source.name(), migration.text()))).isEqualTo(shapes(before));
    }
  }

  private static List<String> shapes(Document document) {
    return document.trees().values().stream().map(t -> XmlWriterTest.shape(t.root())).toList();
  }
}
