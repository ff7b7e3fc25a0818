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
    List<Finding> chosen = compatible(findings);
    XmlFile.replace(source, Edits.apply(source, editsOf(chosen, source)));
    return chosen.size();
  }

  /** The findings of one file, without those whose edits overlap an earlier one's. */
  static List<Finding> compatible(List<Finding> findings) {
    List<Finding> chosen = new ArrayList<>();
    BitSet taken = new BitSet();
    for (Finding finding : findings) {
      List<Span> spans = finding.edits().stream().map(Edit::span).toList();
      if (spans.stream().allMatch(span -> taken.get(span.start(), span.end() + 1).isEmpty())) {
        spans.forEach(span -> taken.set(span.start(), span.end() + 1));
        chosen.add(finding);
      }
    }
    return chosen;
  }

  /** An included file is read once for each includer, so its findings have several sources. */
  static List<Edit> editsOf(List<Finding> findings, Source source) {
    return findings.stream()
        .flatMap(finding -> finding.edits().stream())
        .map(
            edit ->
                new Edit(
                    new Span(source, edit.span().start(), edit.span().end()), edit.replacement()))
        .toList();
  }
}
