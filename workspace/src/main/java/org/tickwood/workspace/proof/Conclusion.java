package org.tickwood.workspace.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Assertion;
import org.tickwood.prove.Result;
import org.tickwood.prove.Run;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/**
 * What has been decided about one assertion.
 *
 * @param nodes those that it names
 * @param run the run that violates it or shows it, which the engine has replayed
 * @param ticks what happened in that replay, a line for each tick
 * @param reason why it is undecided, with {@code explanation} as a clause to follow "since"
 */
public record Conclusion(
    Assertion assertion,
    Plan plan,
    List<PlanNode> nodes,
    Verdict verdict,
    @Nullable Run run,
    List<String> ticks,
    Result.@Nullable Reason reason,
    String explanation) {
  /** An assertion in a comment that is violated or undecided. */
  public static final RuleInfo RULE =
      new RuleInfo(
          "assertion",
          "An assertion in a `tickwood-assert` comment is violated by some run of the"
              + " tree, or Tickwood can neither prove nor disprove it.");

  private static final int MOST_TICKS_SHOWN = 20;

  /** The three outcomes. */
  public enum Verdict {
    HOLDS,
    VIOLATED,
    UNDECIDED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The ID of the tree that was verified. */
  public String tree() {
    return plan.scopes().get(0).tree().id();
  }

  /** Such as "is violated by a run of 2 ticks". */
  public String summary() {
    if (verdict == Verdict.UNDECIDED) {
      return "is undecided, since " + explanation;
    } else if (run == null) {
      return verdict == Verdict.HOLDS ? "holds in every run" : "is violated: it happens in no run";
    } else if (run.isEndless()) {
      return "is violated by a run that repeats for ever from tick " + (run.ticksBeforeLoop() + 1);
    }
    String length = "a run of " + run.ticks() + (run.ticks() == 1 ? " tick" : " ticks");
    return verdict == Verdict.HOLDS ? "holds, as " + length + " shows" : "is violated by " + length;
  }

  /** The lines of {@link #ticks}, without the middle of a long run. */
  public List<String> story() {
    List<String> all = ticks;
    if (all.size() <= MOST_TICKS_SHOWN) {
      return all;
    }
    int half = MOST_TICKS_SHOWN / 2;
    List<String> shown = new ArrayList<>(all.subList(0, half));
    shown.add("... " + (all.size() - 2 * half) + " more ticks ...");
    shown.addAll(all.subList(all.size() - half, all.size()));
    return shown;
  }

  /** For one that does not hold. */
  public Finding asFinding() {
    String run = this.run == null ? "" : ": " + String.join("; ", story());
    return RULE.at(assertion.span(), Grade.REFUSED_HARMFUL, "this assertion " + summary() + run)
        .suggesting(
            this.run == null
                ? "change the tree or the assertion"
                : "'tickwood verify --out FOLDER' writes the run as a scenario, which 'tickwood view' can show");
  }
}
