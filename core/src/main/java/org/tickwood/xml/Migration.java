package org.tickwood.xml;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.NodeModel;
import org.tickwood.source.Edits;
import org.tickwood.source.Finding;
import org.tickwood.source.Source;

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
    return of(source, models, Format.OLD);
  }

  /** The same for a file that one in format 4 includes: with no sign of age, it is format 4 too. */
  public static Migration ofIncluded(Source source, Function<String, @Nullable NodeModel> models) {
    return of(source, models, Format.CURRENT);
  }

  private static Migration of(
      Source source, Function<String, @Nullable NodeModel> models, Format unlessShown) {
    Element top;
    try {
      top = Markup.parse(source).get(0);
    } catch (Unreadable unreadable) {
      return new Migration(source, source.text(), List.of(unreadable.finding()));
    }
    Upgrade upgrade = new Upgrade(models);
    if (Format.of(top, unlessShown) == Format.OLD) {
      upgrade.top(top);
    } else {
      upgrade.declare(top);
    }
    return new Migration(source, Edits.apply(source, upgrade.edits()), upgrade.caveats());
  }

  public boolean changesText() {
    return !text.equals(source.text());
  }
}
