package org.tickwood.testkit;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.Loader;
import org.tickwood.Program;
import org.tickwood.model.Category;
import org.tickwood.model.NodeModel;
import org.tickwood.model.Status;
import org.tickwood.node.Implementation;
import org.tickwood.node.Move;
import org.tickwood.node.Permit;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Prover;
import org.tickwood.tree.Document;
import org.tickwood.tree.TreeNode;

/** One rule, loaded on one engine as the root over scripted children. */
final class RuleBench {
  static final String CHILD = "ScriptedChild";
  static final int TICKS = 10;

  /** What cuts a run short. */
  enum Interruption {
    HALT("a halt"),
    THROW("a child has thrown"),
    THROW_IN_HALT("a child has thrown while it was halted");

    private final String words;

    Interruption(String words) {
      this.words = words;
    }

    @Override
    public String toString() {
      return words;
    }
  }

  /** The ticks up to an interruption, and those of the same script again after it. */
  record Rerun(List<String> before, List<String> after) {
    List<String> whole() {
      return Stream.concat(before.stream(), after.stream()).toList();
    }
  }

  final Program program;
  final Supplier<?> agents;

  /** The run that is being ticked or halted, to which the children report. */
  @Nullable RuleRun current;

  private boolean takesPermit;
  private boolean overridesResume;

  RuleBench(Loader loader, Document tree, Supplier<?> agents) {
    this.agents = agents;
    // A loader that dictates draws, even none, keeps these runs off the user's own semaphores.
    program = loader.draws(Loader.Draws.NONE).standIns(new Scripted(loader)).load(tree);
    takesPermit |= new Prover(program.plan(), program.mode()).facts().takesPermit(root());
  }

  PlanNode root() {
    return program.plan().root();
  }

  boolean takesPermit() {
    return takesPermit;
  }

  boolean overridesResume() {
    return overridesResume;
  }

  RuleRun start(int script) {
    return new RuleRun(this, script);
  }

  List<String> alone(int script) {
    try (RuleRun run = start(script)) {
      return run.play();
    }
  }

  /**
   * Null if the run never comes to that point.
   *
   * @param at counts ticks for a halt, and else the calls of children of that sort
   */
  @Nullable Rerun interrupted(int script, Interruption how, int at) {
    try (RuleRun run = start(script)) {
      if (!run.playUntil(how, at)) {
        return null;
      }
      List<String> before = run.story();
      run.rewind();
      return new Rerun(before, run.play());
    }
  }

  /** Supplies the children, and looks at the rule as it is set up. */
  private final class Scripted implements Loader.StandIns {
    private final Loader loader;

    Scripted(Loader loader) {
      this.loader = loader;
    }

    @Override
    public boolean replaces(PlanNode node) {
      return node.parent() == null;
    }

    @Override
    public @Nullable Implementation of(TreeNode node, NodeModel model) {
      return null;
    }

    @Override
    public Implementation of(PlanNode node) {
      if (node.parent() != null) {
        return new Implementation.OfRule(Category.ACTION, setup -> new Child(node.position()));
      }
      if (!(loader.vocabulary().code().of(node) instanceof Implementation.OfRule code)) {
        throw new IllegalArgumentException(
            "'" + node.model().id() + "' is no control or decorator");
      }
      // Tickwood's own rules need more of their setup than the interface has.
      boolean isUsers = node.origin() == PlanNode.Origin.JAVA;
      return new Implementation.OfRule(
          code.category(),
          setup ->
              inspect(
                  code.factory().apply(isUsers ? WatchedSetup.of(setup, Watched::new) : setup)));
    }

    private Rule inspect(Rule rule) {
      overridesResume =
          Stream.of(rule.getClass().getMethods())
              .anyMatch(
                  it -> it.getName().equals("resume") && it.getDeclaringClass() != Rule.class);
      return rule;
    }
  }

  /** Tells the current run whether the rule holds it. */
  private final class Watched implements Permit {
    private final Permit real;

    Watched(Permit real) {
      this.real = real;
      takesPermit = true;
    }

    @Override
    public boolean tryAcquire(Tick tick) {
      boolean isHeld = real.tryAcquire(tick);
      Objects.requireNonNull(current).permitIsHeld(this, isHeld);
      return isHeld;
    }

    @Override
    public void release(Tick tick) {
      real.release(tick);
      Objects.requireNonNull(current).permitIsHeld(this, false);
    }
  }

  /** It is a rule, since no action can give SKIPPED. */
  private final class Child implements Rule {
    private final int position;

    Child(int position) {
      this.position = position;
    }

    @Override
    public int start(Tick tick) {
      return Move.give(Objects.requireNonNull(current).childIsTicked(position));
    }

    @Override
    public int after(Tick tick, int child, Status status) {
      throw new IllegalStateException("a leaf has no children");
    }

    @Override
    public void halted(Tick tick, int last) {
      Objects.requireNonNull(current).childIsHalted(position);
    }
  }
}
