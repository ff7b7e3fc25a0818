package org.tickwood.workspace.check;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tickwood.check.ConditionSideEffects;
import org.tickwood.source.Finding;
import org.tickwood.source.Severity;
import org.tickwood.workspace.Settings;
import org.tickwood.workspace.Workspace;

/**
 * The errors and warnings that a project has accepted for now. An entry holds no line number, so it
 * stays with its finding when that moves within the file. Each entry excuses one finding.
 */
final class Baseline {
  /**
   * One accepted finding.
   *
   * @param file relative to the baseline's folder, with forward slashes
   * @param key empty if the finding is about none
   * @param text what the finding points at, without its white space
   */
  record Entry(
      String file, String rule, String severity, String key, String text, String message) {}

  private static final Comparator<Entry> ORDER =
      Comparator.comparing(Entry::file)
          .thenComparing(Entry::rule)
          .thenComparing(Entry::text)
          .thenComparing(Entry::message);

  private static final int MOST_TEXT = 200;

  /**
   * A finding is known again by all that it says, else by its place alone, else by its words alone.
   */
  private static final List<Function<Entry, List<String>>> LIKENESSES =
      List.of(
          entry -> List.of(entry.key(), entry.text(), entry.message()),
          entry -> List.of(entry.key(), entry.text()),
          entry -> List.of(entry.key(), entry.message()));

  private final Path file;
  private final Path folder;

  /** The entries that no finding has taken yet. */
  private final List<Entry> left;

  private final List<Entry> present = new ArrayList<>();
  private final boolean acceptsAll;

  /**
   * @param acceptsAll whether it is being brought up to date, and so need not exist yet
   */
  Baseline(Path file, boolean acceptsAll) throws IOException {
    this.file = file;
    this.folder = Objects.requireNonNull(Workspace.place(file).getParent());
    this.acceptsAll = acceptsAll;
    this.left = acceptsAll && !Files.exists(file) ? new ArrayList<>() : BaselineFile.read(file);
  }

  /** The findings that it does not excuse, in their order. */
  List<Finding> filter(List<Finding> findings, Settings settings) {
    Map<Integer, Entry> open = new LinkedHashMap<>();
    for (int i = 0; i < findings.size(); i++) {
      Severity severity = settings.severityOf(findings.get(i)).orElse(Severity.NOTE);
      if (severity != Severity.NOTE) {
        open.put(i, entry(findings.get(i), severity));
      }
    }
    Map<Integer, Entry> excused = new HashMap<>(open);
    LIKENESSES.forEach(likeness -> match(open, likeness));
    if (!acceptsAll) {
      excused.keySet().removeAll(open.keySet());
    }
    present.addAll(excused.values());
    return IntStream.range(0, findings.size())
        .filter(i -> !excused.containsKey(i))
        .mapToObj(findings::get)
        .toList();
  }

  private void match(Map<Integer, Entry> open, Function<Entry, List<String>> likeness) {
    Function<Entry, List<Object>> identity =
        entry -> List.of(entry.file(), entry.rule(), entry.severity(), likeness.apply(entry));
    Map<List<Object>, Deque<Entry>> alike =
        left.stream()
            .collect(
                Collectors.groupingBy(
                    identity, LinkedHashMap::new, Collectors.toCollection(ArrayDeque::new)));
    open.values()
        .removeIf(
            entry -> alike.getOrDefault(identity.apply(entry), new ArrayDeque<>()).poll() != null);
    left.clear();
    alike.values().forEach(left::addAll);
  }

  private Entry entry(Finding finding, Severity severity) {
    String text = finding.span().text().replaceAll("\\s+", "");
    return new Entry(
        folder
            .relativize(Workspace.place(finding.span().source()))
            .toString()
            .replace(File.separatorChar, '/'),
        finding.rule().name(),
        severity.toString(),
        Objects.requireNonNullElse(finding.key(), ""),
        text.substring(
            0,
            text.offsetByCodePoints(0, Math.min(text.codePointCount(0, text.length()), MOST_TEXT))),
        finding.message());
  }

  /** How many findings it has excused. */
  int excused() {
    return present.size();
  }

  /**
   * Drops the entries for the checked paths that no finding has taken, and says how many those
   * were.
   */
  int dropMended(List<Path> checked) {
    int before = left.size();
    boolean isWhole = covers(checked, folder);
    left.removeIf(
        entry -> covers(checked, placeOf(entry)) && (isWhole || !mayBeAskedElsewhere(entry)));
    return before - left.size();
  }

  private static boolean covers(List<Path> checked, Path place) {
    return checked.stream().map(Workspace::place).anyMatch(place::startsWith);
  }

  private Path placeOf(Entry entry) {
    return folder.resolve(entry.file()).normalize();
  }

  /** An effect that is still in the C++ may be found through a tree that was not checked. */
  private boolean mayBeAskedElsewhere(Entry entry) {
    if (!entry.rule().equals(ConditionSideEffects.RULE.name()) || entry.file().endsWith(".xml")) {
      return false;
    }
    try {
      String code = new String(Files.readAllBytes(placeOf(entry)), StandardCharsets.UTF_8);
      return code.replaceAll("\\s+", "").contains(entry.text());
    } catch (IOException gone) {
      return false;
    }
  }

  /** Stores the findings that it has seen, and the entries of the files that were not checked. */
  void write() throws IOException {
    BaselineFile.write(file, Stream.concat(present.stream(), left.stream()).sorted(ORDER).toList());
  }
}
