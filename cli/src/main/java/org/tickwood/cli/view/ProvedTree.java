package org.tickwood.cli.view;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.LoadException;
import org.tickwood.cli.AssertionOptions;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.recording.RunRecords;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Prover;
import org.tickwood.prove.Run;
import org.tickwood.source.Span;
import org.tickwood.workspace.TreeFile;
import org.tickwood.workspace.proof.Conclusion;
import org.tickwood.workspace.proof.FileProofs;
import org.tickwood.workspace.proof.TreeProofs;

/** One tree of a file, with its assertions decided as {@code verify} decides them. */
final class ProvedTree {
  private static final String REFUSED =
      "is undecided, since the tree does not load. Fix the errors under Findings first";

  private final List<Span> comments;
  private final List<String> given;

  /** Null if there is nothing to decide, or if the tree is refused. */
  private final @Nullable TreeProofs tree;

  private final FileProofs proofs;
  private final Outline outline;

  ProvedTree(TreeFile file, Plan plan, AssertionOptions options) {
    Prover prover = new Prover(plan, file.mode());
    comments = TreeProofs.commentsIn(plan);
    given = options.texts();
    tree = hasAssertions(plan, options) ? load(file, prover, options) : null;
    proofs = FileProofs.of(file, Stream.ofNullable(tree).toList(), given);
    outline = Outliner.of(prover, proofs.faults());
  }

  static boolean hasAssertions(Plan plan, AssertionOptions options) {
    return !plan.nodes().isEmpty() && (!options.texts().isEmpty() || TreeProofs.hasComments(plan));
  }

  private static @Nullable TreeProofs load(TreeFile file, Prover prover, AssertionOptions options) {
    try {
      return TreeProofs.load(file.loader(), file.document(), prover, options.period());
    } catch (LoadException refused) {
      return null;
    }
  }

  boolean hasShapeOf(Outline other) {
    return outline.hasShapeOf(other);
  }

  /** The tree with its findings and its assertions. */
  Outline outline() {
    return addTo(outline);
  }

  /** Adds the assertions to another outline of the same tree, such as a trace's. */
  Outline addTo(Outline shown) {
    if (tree == null) {
      return shown.withAssertions(undecided());
    }
    TreeProofs loaded = tree;
    RunRecords records = new RunRecords();
    return shown.withAssertions(
        proofs.conclusions().stream().map(it -> assertion(it, loaded, records, shown)).toList());
  }

  private Outline.Assertion assertion(
      Conclusion conclusion, TreeProofs tree, RunRecords records, Outline shown) {
    Run run = conclusion.run();
    Span span = conclusion.assertion().span();
    return new Outline.Assertion(
        span.text(),
        comments.contains(span) ? Outliner.placeOf(span) : "",
        conclusion.verdict().toString(),
        conclusion.summary(),
        conclusion.nodes().stream().map(PlanNode::uid).toList(),
        run == null
            ? null
            : records.record(run, outline, shown, watcher -> tree.replay(run, watcher)));
  }

  private List<Outline.Assertion> undecided() {
    return Stream.concat(
            comments.stream().map(span -> undecided(span.text(), Outliner.placeOf(span))),
            given.stream().map(text -> undecided(text, "")))
        .toList();
  }

  private static Outline.Assertion undecided(String text, String place) {
    return new Outline.Assertion(
        text, place, Conclusion.Verdict.UNDECIDED.toString(), REFUSED, List.of(), null);
  }
}
