package org.tickwood.workspace.proof;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.LoadException;
import org.tickwood.Loader;
import org.tickwood.Program;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.prove.Assertion;
import org.tickwood.prove.AssertionComments;
import org.tickwood.prove.Claim;
import org.tickwood.prove.Prover;
import org.tickwood.prove.ProverSource;
import org.tickwood.prove.Result;
import org.tickwood.prove.Run;
import org.tickwood.prove.Witness;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.source.Severity;
import org.tickwood.source.Span;
import org.tickwood.tree.Document;
import org.tickwood.workspace.proof.Conclusion.Verdict;

/** Decides assertions about one tree. */
public final class TreeProofs {
  public static final Duration USUAL_PERIOD = Duration.ofMillis(100);

  private final Prover prover;
  private final Duration period;

  /** Null if the tree lacks something that it needs in order to run. */
  private final @Nullable Program program;

  private final List<Finding> lacks;

  /** Why a part of the tree is not known at all; null if none is. */
  private final @Nullable String gap;

  private TreeProofs(
      Prover prover, Duration period, @Nullable Program program, List<Finding> lacks) {
    this.prover = prover;
    this.period = period;
    this.program = program;
    this.lacks = lacks;
    this.gap =
        lacks.stream()
            .filter(it -> it.rule().equals(PlanRules.MISSING_SUBTREE))
            .map(Finding::message)
            .findFirst()
            .or(() -> treeTakenForLeaf(prover.plan()))
            .orElse(null);
  }

  /** A stub in its place would prove things of a tree that nobody meant. */
  private static Optional<String> treeTakenForLeaf(Plan plan) {
    return plan.nodes().stream()
        .filter(node -> node.origin() == PlanNode.Origin.UNKNOWN && !node.written().isSubTree())
        .map(node -> node.written().id())
        .filter(plan.document().trees()::containsKey)
        .map(id -> "'%s' is a tree, not a node; write <SubTree ID=\"%s\"/>".formatted(id, id))
        .findFirst();
  }

  /**
   * Loads a tree with stubs for its leaves. The loader is changed to that end.
   *
   * @throws LoadException if it is refused for more than a want of code or models
   */
  public static TreeProofs load(Loader loader, Document document, Mode mode, Duration period) {
    return load(loader, document, new Prover(loader.plan(document), mode), period);
  }

  /** The same for a caller that has planned the document already, as this loader would. */
  public static TreeProofs load(Loader loader, Document document, Prover prover, Duration period) {
    class StubsWithProver extends Replay.Stubs implements ProverSource {
      @Override
      public Prover prover() {
        return prover;
      }
    }
    loader
        .standIns(new StubsWithProver())
        .draws(Replay.DRAWS)
        .engine(Engine.INTERPRETED)
        .executor(Runnable::run);
    try {
      return new TreeProofs(prover, period, loader.load(document), List.of());
    } catch (LoadException refused) {
      if (!refused.findings().stream()
          .allMatch(it -> lacksCode(it) || it.grade().severity(prover.mode()) != Severity.ERROR)) {
        throw refused;
      }
      return new TreeProofs(prover, period, null, refused.findings());
    } finally {
      // The loader's next tree must not get this one's prover.
      loader.standIns(new Replay.Stubs());
    }
  }

  private static boolean lacksCode(Finding finding) {
    return finding.rule().equals(Loader.UNKNOWN_NODE);
  }

  /** Whether a tree of the plan has an assertion in a comment. */
  public static boolean hasComments(Plan plan) {
    return !commentsIn(plan).isEmpty();
  }

  /** The text of each assertion in the comments of a plan's trees. */
  public static List<Span> commentsIn(Plan plan) {
    return plan.scopes().stream()
        .map(Scope::tree)
        .distinct()
        .flatMap(tree -> AssertionComments.in(tree).stream())
        .toList();
  }

  public Prover prover() {
    return prover;
  }

  /**
   * Plays the run of one of this tree's conclusions on the engine again.
   *
   * @param watcher is given the instance before its first tick
   */
  public void replay(Run run, Consumer<Instance> watcher) {
    new Replay(run).play(Objects.requireNonNull(program), period, watcher);
  }

  /** Decides those in comments. One in a subtree speaks of each use of that subtree. */
  public List<Conclusion> decideComments(Consumer<Finding> faults) {
    Map<String, List<Scope>> uses =
        prover.plan().scopes().stream()
            .collect(
                Collectors.groupingBy(
                    scope -> scope.tree().id(), LinkedHashMap::new, Collectors.toList()));
    List<Conclusion> conclusions = new ArrayList<>();
    for (List<Scope> scopes : uses.values()) {
      for (Span text : AssertionComments.in(scopes.get(0).tree())) {
        Assertion assertion = Assertion.parse(text, faults);
        Conclusion conclusion = assertion == null ? null : decide(assertion, scopes, faults);
        if (conclusion != null) {
          conclusions.add(conclusion);
        }
      }
    }
    return conclusions;
  }

  /** Null, after a finding, if it names what the tree does not have. */
  public @Nullable Conclusion decide(Assertion assertion, Consumer<Finding> faults) {
    return decide(assertion, prover.plan().scopes().subList(0, 1), faults);
  }

  /** A run in any one use settles it. */
  private @Nullable Conclusion decide(
      Assertion assertion, List<Scope> uses, Consumer<Finding> faults) {
    Conclusion kept = null;
    for (Scope scope : uses) {
      Claim claim = Claim.of(assertion, prover, scope, faults);
      Conclusion own = null;
      try {
        own = claim == null ? null : decide(claim);
      } catch (Claim.IllTyped unfit) {
        faults.accept(unfit.about(assertion));
      }
      if (own == null || own.run() != null) {
        return own;
      }
      kept = kept == null || own.verdict() == Verdict.UNDECIDED ? own : kept;
    }
    return kept;
  }

  private Conclusion decide(Claim claim) {
    if (gap != null) {
      return undecided(claim, Result.Reason.UNKNOWN_NODE, gap);
    }
    Result result = prover.search(claim, period);
    if (result instanceof Result.Undecided doubt) {
      return undecided(claim, doubt.reason(), prover.explain(doubt));
    }
    if (!(result instanceof Result.Found found)) {
      return decided(claim, null, List.of());
    }
    if (program == null) {
      return undecided(
          claim,
          Result.Reason.UNKNOWN_NODE,
          "a run was found, but the engine cannot replay it: " + lacks.get(0).message());
    }
    Replay replay = new Replay(found.run());
    return replay.confirms(program, period, new Witness(prover, claim))
        ? decided(claim, found.run(), replay.ticks())
        : undecided(
            claim,
            Result.Reason.UNCONFIRMED,
            "the search found a run, but the engine behaved differently when it replayed"
                + " that run");
  }

  private Conclusion decided(Claim claim, @Nullable Run run, List<String> ticks) {
    Verdict verdict =
        claim.assertion().isShownByRun() == (run != null) ? Verdict.HOLDS : Verdict.VIOLATED;
    return new Conclusion(
        claim.assertion(), prover.plan(), claim.nodes(), verdict, run, ticks, null, "");
  }

  private Conclusion undecided(Claim claim, Result.Reason reason, String explanation) {
    return new Conclusion(
        claim.assertion(),
        prover.plan(),
        claim.nodes(),
        Verdict.UNDECIDED,
        null,
        List.of(),
        reason,
        explanation);
  }
}
