package org.tickwood.xml.format;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.NodeModel;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Source;
import org.tickwood.text.Edits;
import org.tickwood.tree.Tree;
import org.tickwood.version.BtcppVersion;

/**
 * A file rewritten in format 4. Only what must change does: comments and layout stay.
 *
 * @param text the same as the source's if the file is in format 4 already, or cannot be read
 * @param findings why it cannot be read, or else where the result may behave differently
 */
public record Migration(Source source, String text, List<Finding> findings) {
  public Migration {
    findings = List.copyOf(findings);
  }

  /**
   * Migrates one file, without those that it includes.
   *
   * @param models the known node types, whose output ports get the braces that format 4 needs
   */
  public static Migration of(Source source, Function<String, @Nullable NodeModel> models) {
    return of(source, models, BtcppVersion.UNNAMED);
  }

  /** The same, where the robot's version decides the format of a file that shows none. */
  public static Migration of(
      Source source, Function<String, @Nullable NodeModel> models, BtcppVersion version) {
    Format unlessShown =
        version.isNamed() ? new Format(version.isVersion3(), Format.Basis.STATED) : Format.UNKNOWN;
    return of(source, models, version, unlessShown);
  }

  /**
   * The same for a file that another includes: with no sign of its own, it has that one's format.
   */
  public static Migration ofIncluded(
      Source source,
      Function<String, @Nullable NodeModel> models,
      BtcppVersion version,
      Tree.Format ofIncluder) {
    Format unlessShown =
        ofIncluder == Tree.Format.THREE_BY_DEFAULT
            ? Format.UNKNOWN
            : new Format(ofIncluder == Tree.Format.THREE, Format.Basis.STATED);
    return of(source, models, version, unlessShown);
  }

  private static Migration of(
      Source source,
      Function<String, @Nullable NodeModel> models,
      BtcppVersion version,
      Format unlessShown) {
    Element top;
    try {
      top = Markup.parse(source).get(0);
    } catch (Unreadable unreadable) {
      return new Migration(source, source.text(), List.of(unreadable.finding()));
    }
    Format format = Format.of(top, unlessShown);
    if (version.isVersion3() && format.isInDoubt()) {
      format = new Format(true, Format.Basis.STATED);
    }
    Upgrade upgrade = Upgrade.forMigrating(models, version);
    if (format.isOld()) {
      upgrade.top(top);
    } else {
      upgrade.declare(top);
    }
    return new Migration(
        source, Edits.apply(source, upgrade.edits()), MigrationRisks.of(top, format, models));
  }

  /** Whether the text means something else than the source, or the format is in doubt. */
  public boolean changesMeaning() {
    return findings.stream().anyMatch(finding -> finding.grade() == Grade.FATAL);
  }

  public boolean changesText() {
    return !text.equals(source.text());
  }
}
