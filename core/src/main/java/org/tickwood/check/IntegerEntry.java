package org.tickwood.check;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tickwood.analysis.StoredValue;
import org.tickwood.analysis.StoredValues;
import org.tickwood.analysis.ValueSort;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlannedScript;
import org.tickwood.plan.ValueType;
import org.tickwood.source.Edit;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;

/** Finds fractions that are stored in an entry which holds an integer. */
public final class IntegerEntry {
  public static final RuleInfo RULE =
      new RuleInfo(
          "integer-entry",
          "A fraction is stored in a blackboard entry that holds an integer, which"
              + " makes the tick throw an error. `x := 0` creates such an entry, and in"
              + " BehaviorTree.CPP it does so even if a port has declared `x` as a double.");

  private IntegerEntry() {}

  static void check(Plan plan, StoredValues stores, Mode mode, Consumer<Finding> report) {
    Set<Key> mayBeText = null;
    for (Key key : stores.keys()) {
      StoredValue first = stores.first(key);
      boolean isNarrowed =
          first != null
              && first.means() == StoredValue.Means.SCRIPT
              && first.sort() == ValueSort.INTEGER
              && (key.type().equals(ValueType.ANY)
                  || (key.type().form() == ValueType.Form.REAL && mode == Mode.COMPAT));
      for (StoredValue store : stores.into(key)) {
        if (store.sort() != ValueSort.FRACTION) {
          continue;
        }
        if (first != null && isNarrowed) {
          mayBeText = mayBeText == null ? keysThatMayBecomeText(plan) : mayBeText;
          Finding finding = narrowed(first, store);
          report.accept(mayBeText.contains(key) ? finding : mended(finding, first));
          break;
        } else if (key.type().isWhole() && store.means() != StoredValue.Means.PORT) {
          report.accept(
              store
                  .clash(
                      RULE,
                      store.describe() + ", which is " + key.type(),
                      ScriptTypes.declared(key))
                  .suggesting(
                      "declare the key as a double; on a SubTree tag, write 1.0 instead of 1"));
        }
      }
    }
  }

  /** As text, 1 is "1" and 1.0 is "1.000000", so the type of these is not ours to change. */
  private static Set<Key> keysThatMayBecomeText(Plan plan) {
    Set<Key> keys = new HashSet<>();
    for (Access access : plan.root().subtreeAccesses()) {
      if (access.key() != null && !access.writes() && !staysANumber(access)) {
        keys.add(access.key());
      }
    }
    return keys;
  }

  private static boolean staysANumber(Access read) {
    PlannedScript script = read.script();
    if (script == null) {
      return read.type().isWhole() || read.type().form() == ValueType.Form.REAL;
    }
    return !script.script().text().contains("..")
        && read.node().accesses().stream()
            .noneMatch(other -> other.writes() && !other.name().equals(read.name()));
  }

  private static Finding narrowed(StoredValue first, StoredValue fraction) {
    return first
        .clash(
            RULE,
            first.describe()
                + ", which makes it an integer entry, so the tick throws an error when "
                + fraction.describe(),
            fraction.remarks())
        .suggesting(
            first.constant() == null
                ? "store a floating-point number from the start, as in "
                    + first.name()
                    + " := 1.0 * ..."
                : "write " + first.name() + " := " + first.constant() + ".0");
  }

  private static Finding mended(Finding finding, StoredValue first) {
    Span script = first.span();
    Matcher literal =
        Pattern.compile(
                "(?<![\\w@])%s\\s*:?=\\s*%s(?=\\s*[;\"'])"
                    .formatted(Pattern.quote(first.name()), first.constant()))
            .matcher(script.text());
    // A quote inside the script could put the match in a string.
    if (script.text().chars().filter(c -> c == '\'' || c == '"').count() > 2 || !literal.find()) {
      return finding;
    }
    int end = script.start() + literal.end();
    return finding.mendedBy(new Edit(new Span(script.source(), end, end), ".0"));
  }
}
