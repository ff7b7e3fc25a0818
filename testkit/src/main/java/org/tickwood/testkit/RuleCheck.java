package org.tickwood.testkit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tickwood.Engine;
import org.tickwood.LoadException;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.model.NodeModel;
import org.tickwood.plan.internal.Catalog;
import org.tickwood.tree.Document;
import org.tickwood.tree.NodeBuilder;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;
import org.tickwood.tree.Trees;

/**
 * Tests a control or decorator for the faults that rules typically have.
 *
 * <pre>{@code
 * RuleCheck.of(nodes, "MySequence").verify();
 * }</pre>
 *
 * <p>It runs the rule over scripted children, on both engines and beside a second agent. It halts
 * each run after every tick, and lets each call of a child throw. After either, and a long wait,
 * the rule must run as it does in a new instance. The scripts are the same in every test run.
 */
public final class RuleCheck {
  private static final int SCRIPTS = 26;
  private static final int USUAL_CHILDREN = 3;

  private final Nodes nodes;
  private final TreeNode node;
  private final Map<String, Object> entries = new LinkedHashMap<>();
  private Supplier<?> agents = Object::new;
  private @Nullable Integer children;
  private boolean remembers;

  private RuleCheck(Nodes nodes, TreeNode node) {
    this.nodes = nodes;
    this.node = node;
  }

  public static RuleCheck of(Nodes nodes, String id) {
    return of(nodes, Trees.node(id));
  }

  /** For a rule with ports: {@code Trees.node("Chance").port("probability", 0.5)}. */
  public static RuleCheck of(Nodes nodes, NodeBuilder node) {
    if (!node.build().children().isEmpty()) {
      throw new IllegalArgumentException("give the node no children; the check supplies its own");
    }
    return new RuleCheck(nodes, node.build());
  }

  /** The number of children. By default it is 3, or the nearest number that the rule takes. */
  public RuleCheck children(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("the number of children cannot be " + count);
    }
    children = count;
    return this;
  }

  /** Gives every instance a root entry, for a port that reads a key. */
  public RuleCheck entry(String key, Object value) {
    entries.put(key, value);
    return this;
  }

  /** Makes each instance's agent, for a rule that reads one. */
  public RuleCheck agent(Supplier<?> factory) {
    agents = factory;
    return this;
  }

  /** Says that the rule is meant to remember earlier runs, as RunOnce does. */
  public RuleCheck remembers() {
    remembers = true;
    return this;
  }

  /**
   * Runs the check.
   *
   * @throws AssertionError with the first fault, its likely cause, and the ticks that show it
   */
  public void verify() {
    RuleBench interpreted = load(Engine.INTERPRETED);
    RuleBench generated = load(Engine.GENERATED);
    List<List<String>> stories = new ArrayList<>();
    for (int script = 0; script < SCRIPTS; script++) {
      stories.add(interpreted.alone(script));
      compare(
          stories.get(script),
          generated.alone(script),
          "runs differently as generated code than on the interpreter. If its ignoresTick() gives"
              + " true, its moves must depend on their arguments alone. Otherwise, keep its state"
              + " in the cells of RuleSetup, and draw random numbers from RuleSetup.dice()");
    }
    for (int script = 0; script < SCRIPTS; script++) {
      checkBesideAnother(interpreted, script, stories.get(script));
      checkBesideAnother(generated, script, stories.get(script));
    }
    for (int script = 0; script < SCRIPTS; script++) {
      checkInterruptions(interpreted, generated, script, stories.get(script));
    }
  }

  private void checkBesideAnother(RuleBench bench, int script, List<String> usual) {
    String problem =
        "runs differently while another agent runs it too. One rule serves all agents, so keep its"
            + " state in the cells of RuleSetup and not in fields";
    List<String> story;
    try (RuleRun other = bench.start((script + 1) % SCRIPTS);
        RuleRun run = bench.start(script)) {
      for (int tick = 0; tick < RuleBench.TICKS; tick++) {
        other.tick();
        if (bench.takesPermit()) {
          // An agent that runs may rightly hold the permit. One that has finished may not.
          other.haltIfRunning();
        }
        run.tick();
      }
      story = run.story();
    } catch (AssertionError fault) {
      // Each of the two scripts has passed alone.
      throw new AssertionError(node.id() + " " + problem + ".\n" + fault.getMessage(), fault);
    }
    compare(usual, story, problem);
  }

  private void checkInterruptions(
      RuleBench interpreted, RuleBench generated, int script, List<String> usual) {
    for (RuleBench.Interruption how : RuleBench.Interruption.values()) {
      for (int at = 1; at <= RuleBench.TICKS; at++) {
        RuleBench.Rerun rerun = interpreted.interrupted(script, how, at);
        if (rerun == null) {
          break;
        }
        if (!remembers && !rerun.after().equals(usual)) {
          throw failure(
              "does not start afresh after "
                  + how
                  + ". Keep what belongs to one run in progress() and not in a memory cell. If it is"
                  + " meant to remember, call remembers() on this check",
              Map.entry("First", rerun.before()),
              Map.entry("Then", upToDifference(rerun.after(), usual)),
              Map.entry("A new instance", upToDifference(usual, rerun.after())));
        }
        compare(
            rerun.whole(),
            Objects.requireNonNullElse(
                    generated.interrupted(script, how, at),
                    new RuleBench.Rerun(List.of(), List.of()))
                .whole(),
            "runs differently as generated code than on the interpreter after " + how);
      }
    }
  }

  private void compare(List<String> expected, List<String> actual, String problem) {
    if (!expected.equals(actual)) {
      throw failure(
          problem,
          Map.entry("Expected", upToDifference(expected, actual)),
          Map.entry("But it ran like this", upToDifference(actual, expected)));
    }
  }

  private static List<String> upToDifference(List<String> story, List<String> other) {
    int same = 0;
    while (same < Math.min(story.size(), other.size()) && story.get(same).equals(other.get(same))) {
      same++;
    }
    return story.subList(0, Math.min(same + 1, story.size()));
  }

  @SafeVarargs
  private AssertionError failure(String problem, Map.Entry<String, List<String>>... stories) {
    List<String> lines = new ArrayList<>(List.of(node.id() + " " + problem + "."));
    for (Map.Entry<String, List<String>> story : stories) {
      lines.add(story.getKey() + ":");
      story.getValue().forEach(line -> lines.add("  " + line));
    }
    return new AssertionError(String.join("\n", lines));
  }

  private RuleBench load(Engine engine) {
    Loader loader = new Loader(nodes).quiet().engine(engine);
    entries.forEach(loader::entry);
    try {
      return new RuleBench(loader, tree(), agents);
    } catch (LoadException refused) {
      String ports =
          node.attributes().isEmpty()
              ? ". To give it ports, check Trees.node(id).port(name, value) in place of its ID"
              : "";
      throw new AssertionError(
          node.id() + " does not load" + ports + ":\n" + refused.getMessage(), refused.getCause());
    }
  }

  private Document tree() {
    NodeModel model =
        new Catalog(Trees.document(Trees.node(RuleBench.CHILD)), nodes.vocabulary())
            .model(node.id());
    if (model == null) {
      throw new IllegalArgumentException("no rule is registered as '" + node.id() + "'");
    }
    NodeModel.Arity arity = model.children();
    int count =
        children != null
            ? children
            : Math.max(arity.least(), Math.min(USUAL_CHILDREN, arity.most()));
    List<TreeNode> scripted = Collections.nCopies(count, Trees.node(RuleBench.CHILD).build());
    TreeNode root =
        new TreeNode(
            node.id(), node.category(), node.attributes(), scripted, node.span(), node.extent());
    return Trees.document(new Tree("Main", root, node.span()));
  }
}
