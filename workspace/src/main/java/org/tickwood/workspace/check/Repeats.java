package org.tickwood.workspace.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tickwood.check.ConditionSideEffects;
import org.tickwood.check.CppBugs;
import org.tickwood.check.EndlessLoop;
import org.tickwood.check.SharedObjects;
import org.tickwood.check.UnwrittenKey;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Edit;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Severity;
import org.tickwood.source.Source;
import org.tickwood.xml.format.XmlRules;

/** Says once what a stale model, a missing file or a node's design would have said at every use. */
public final class Repeats {
  private static final int MOST_LINES = 8;
  private static final int MOST_FILES = 3;
  private static final int LEAST_KEYS = 4;
  private static final int MOST_KEYS = 30;

  /**
   * What takes one decision for all files: something is missing, or a version or an idiom is at
   * fault.
   */
  private static final Set<RuleInfo> OF_THE_WORKSPACE =
      Set.of(
          PlanRules.MISSING_SUBTREE,
          XmlRules.ROS_PACKAGE,
          PlanRules.SCRIPT_SYNTAX,
          SharedObjects.RULE,
          EndlessLoop.RULE);

  /** A habit of the file's author, which takes one decision however often it occurs. */
  private static final Set<RuleInfo> OF_THE_FILE =
      Set.of(CppBugs.RULE, EndlessLoop.RULE, XmlRules.OLD_FORMAT, PlanRules.UNKNOWN_PORT);

  private record Sameness(RuleInfo rule, Grade grade, String file, String message) {}

  private Repeats() {}

  static List<Finding> fold(List<Finding> findings, Mode mode) {
    List<Finding> folded = new ArrayList<>();
    Map<Sameness, List<Finding>> groups = new LinkedHashMap<>();
    Map<String, List<Finding>> unwritten = new LinkedHashMap<>();
    Set<Sameness> said = new HashSet<>();
    for (Finding finding : findings) {
      boolean isOfAll =
          mode == Mode.COMPAT
              && OF_THE_WORKSPACE.contains(finding.rule())
              && (finding.grade() == Grade.INCOMPLETE
                  || finding.grade() == Grade.WARNING
                  || OF_THE_FILE.contains(finding.rule()));
      Sameness sameness =
          new Sameness(
              finding.rule(),
              finding.grade(),
              isOfAll ? "" : finding.span().file(),
              finding.message());
      if (finding.grade() == Grade.INCOMPLETE
          || (mode == Mode.COMPAT && isAlarm(finding))
          || OF_THE_FILE.contains(finding.rule())) {
        groups.computeIfAbsent(sameness, same -> new ArrayList<>()).add(finding);
      } else if (finding.rule().equals(ConditionSideEffects.RULE)
          && finding.grade() == Grade.REFUSED
          && !said.add(sameness)) {
        folded.add(finding.graded(Grade.REFUSED_HARMLESS));
      } else if (finding.rule().equals(UnwrittenKey.RULE) && finding.grade() == Grade.NOTE) {
        unwritten.computeIfAbsent(finding.span().file(), file -> new ArrayList<>()).add(finding);
      } else {
        folded.add(finding);
      }
    }
    groups.values().forEach(group -> folded.add(first(group)));
    unwritten.values().forEach(notes -> folded.addAll(inputs(notes)));
    return folded;
  }

  /** A condition's effects are left out, since their repeats become notes. */
  private static boolean isAlarm(Finding finding) {
    return finding.grade().severity(Mode.COMPAT) != Severity.NOTE
        && !finding.rule().equals(ConditionSideEffects.RULE);
  }

  /** A file that reads many keys without writing them takes its inputs that way. */
  private static List<Finding> inputs(List<Finding> notes) {
    List<String> keys = notes.stream().map(note -> String.valueOf(note.key())).distinct().toList();
    String message =
        "nothing writes " + keys.size() + " keys that this file reads: " + some(keys, MOST_KEYS);
    return keys.size() < LEAST_KEYS
        ? notes
        : List.of(
            notes
                .get(0)
                .saying(message)
                .with(List.of())
                .suggesting(
                    "list those that your application sets under \"host_keys\" in .tickwood.json;"
                        + " 'tickwood init' proposes them"));
  }

  private static Finding first(List<Finding> group) {
    group.sort(
        Comparator.comparing((Finding finding) -> finding.span().file())
            .thenComparingInt(finding -> finding.span().start()));
    Finding first = group.get(0).mendedBy(allEdits(group));
    Set<Integer> lines = new LinkedHashSet<>();
    Set<String> files = new LinkedHashSet<>();
    for (Finding finding : group) {
      if (!finding.span().file().equals(first.span().file())) {
        files.add(String.valueOf(Path.of(finding.span().file()).getFileName()));
      } else if (finding.span().line() != first.span().line()) {
        lines.add(finding.span().line());
      }
    }
    List<String> others = new ArrayList<>();
    if (!lines.isEmpty()) {
      others.add((lines.size() > 1 ? "at lines " : "at line ") + some(lines, MOST_LINES));
    }
    if (!files.isEmpty()) {
      others.add("in " + some(files, MOST_FILES));
    }
    return others.isEmpty()
        ? first
        : first.saying(first.message() + " (also " + String.join(", and ", others) + ")");
  }

  /** Edits that overlap, and those in other files, are left for the next round of mending. */
  private static Edit[] allEdits(List<Finding> group) {
    Source source = group.get(0).span().source();
    List<Finding> ofFile =
        group.stream().filter(each -> each.span().file().equals(source.name())).toList();
    return Fixes.editsOf(Fixes.compatible(ofFile), source).toArray(Edit[]::new);
  }

  /** As in "a, b and 3 more". */
  public static String some(Collection<?> items, int most) {
    return items.stream().limit(most).map(String::valueOf).collect(Collectors.joining(", "))
        + (items.size() > most ? " and " + (items.size() - most) + " more" : "");
  }
}
