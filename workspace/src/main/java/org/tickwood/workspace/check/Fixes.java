package org.tickwood.workspace.check;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tickwood.source.Edit;
import org.tickwood.source.Finding;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.text.Edits;
import org.tickwood.workspace.Workspace;
import org.tickwood.xml.format.XmlFile;

/** Applies the edits that findings carry. */
final class Fixes {
  private final Map<Path, IOException> failures = new LinkedHashMap<>();

  /** Why some files could not be written. */
  Collection<IOException> failures() {
    return failures.values();
  }

  /**
   * Mends the files under check, each in one atomic write. A finding whose edits overlap those of
   * an earlier one is left for the next round.
   *
   * @return how many findings were mended
   */
  int apply(List<Reported> findings, Workspace workspace) {
    Map<Path, List<Finding>> byFile = new LinkedHashMap<>();
    for (Reported reported : findings) {
      List<Edit> edits = reported.finding().edits();
      Source source = reported.span().source();
      if (!edits.isEmpty()
          && workspace.holds(source)
          && edits.stream().allMatch(edit -> edit.span().source().equals(source))) {
        byFile
            .computeIfAbsent(Workspace.place(source), f -> new ArrayList<>())
            .add(reported.finding());
      }
    }
    int mended = 0;
    for (List<Finding> ofFile : byFile.values()) {
      Source source = ofFile.get(0).span().source();
      try {
        mended += mend(source, ofFile);
      } catch (IOException unwritable) {
        failures.put(Workspace.place(source), unwritable);
      }
    }
    return mended;
  }

  private static int mend(Source source, List<Finding> findings) throws IOException {
    List<Edit> chosen = new ArrayList<>();
    BitSet taken = new BitSet();
    int mended = 0;
    for (Finding finding : findings) {
      if (finding.edits().stream()
          .allMatch(edit -> taken.get(edit.span().start(), edit.span().end() + 1).isEmpty())) {
        for (Edit edit : finding.edits()) {
          taken.set(edit.span().start(), edit.span().end() + 1);
          // An included file is read once for each includer, so its findings have several sources.
          Span span = new Span(source, edit.span().start(), edit.span().end());
          chosen.add(new Edit(span, edit.replacement()));
        }
        mended++;
      }
    }
    XmlFile.replace(source, Edits.apply(source, chosen));
    return mended;
  }
}
