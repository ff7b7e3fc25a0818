package org.tickwood.workspace.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Source;
import org.tickwood.tree.Document;
import org.tickwood.workspace.RuleNames;
import org.tickwood.workspace.Workspace;
import org.tickwood.xml.format.FileSurvey;
import org.tickwood.xml.format.FileSurvey.Note;

/** Applies comments of the form {@code <!-- tickwood-ignore rule, rule: reason -->}. */
final class Silences {
  static final RuleInfo RULE =
      new RuleInfo(
          "silence",
          "A `tickwood-ignore` comment gives no reason, names an unknown rule, or has"
              + " no finding to silence.");
  private static final String WORD = "tickwood-ignore";

  private record Silence(String rule, Note note) {}

  /** By file, then by rule and by where the silenced element starts. */
  private final Map<Path, Map<String, NavigableMap<Integer, Silence>>> byFile = new HashMap<>();

  private final Set<Silence> unused = new LinkedHashSet<>();
  private final List<Finding> faults = new ArrayList<>();

  private Silences() {}

  /** The findings that no comment silences, and one for each faulty comment of a checked file. */
  static List<Finding> apply(List<Finding> findings, List<Document> files) {
    Silences silences = new Silences();
    files.forEach(file -> silences.of(file.source()));
    Set<Path> checked = Set.copyOf(silences.byFile.keySet());
    List<Finding> left = new ArrayList<>(findings);
    left.removeIf(silences::silences);
    for (Silence silence : silences.unused) {
      String message = "there is no " + silence.rule() + " finding left here to silence";
      silences.faults.add(RULE.at(silence.note().span(), Grade.NOTE, message));
    }
    silences.faults.stream()
        .filter(f -> checked.contains(Workspace.place(f.span().source())))
        .forEach(left::add);
    return left;
  }

  private boolean silences(Finding finding) {
    Silence silence =
        over(finding.span().start(), of(finding.span().source()).get(finding.rule().name()));
    unused.remove(silence);
    return silence != null;
  }

  /** Of nested silences only the outermost is kept, so the last to start is the only candidate. */
  private static @Nullable Silence over(int offset, @Nullable NavigableMap<Integer, Silence> all) {
    Map.Entry<Integer, Silence> last = all == null ? null : all.floorEntry(offset);
    return last != null && offset < last.getValue().note().subject().end() ? last.getValue() : null;
  }

  private Map<String, NavigableMap<Integer, Silence>> of(Source source) {
    return byFile.computeIfAbsent(Workspace.place(source), place -> read(source));
  }

  private Map<String, NavigableMap<Integer, Silence>> read(Source source) {
    Map<String, NavigableMap<Integer, Silence>> silences = new HashMap<>();
    for (Note note : FileSurvey.notes(source, WORD)) {
      String[] parts = note.text().split(":", 2);
      if (parts.length < 2 || parts[0].isBlank() || parts[1].isBlank()) {
        faults.add(
            RULE.at(
                    note.span(),
                    Grade.WARNING,
                    "this comment has no effect, because it needs both a rule name and a reason")
                .suggesting("write <!-- " + WORD + " RULE: why it is fine here -->"));
        continue;
      }
      for (String rule : parts[0].strip().split("[\\s,]+", -1)) {
        Optional<String> fault = RuleNames.faultOf(rule);
        if (fault.isPresent()) {
          faults.add(RULE.at(note.span(), Grade.WARNING, fault.get()));
        } else {
          Silence silence = new Silence(rule, note);
          unused.add(silence);
          int start = note.subject().start();
          if (over(start, silences.get(rule)) == null) {
            silences.computeIfAbsent(rule, r -> new TreeMap<>()).put(start, silence);
          }
        }
      }
    }
    return silences;
  }
}
