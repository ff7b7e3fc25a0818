package org.tickwood.prove;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.LoadException;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.BruteForce.Moment;
import org.tickwood.source.Mode;
import org.tickwood.xml.XmlReader;

/** The prover's verdicts on random trees, against every short run of the real interpreter. */
class ProverAgainstEngineTest {
  private static final int TREES = Integer.getInteger("trees", 80);
  private static final int FIRST_SEED = Integer.getInteger("seed", 0);
  private static final int ASSERTIONS_A_TREE = 8;

  /** An assertion, and whether the last tick of a run violates it. */
  private record Case(String text, Predicate<List<Moment>> isViolated) {}

  private final List<String> disagreements = new ArrayList<>();
  private final Map<String, Integer> counts = new TreeMap<>();
  private boolean hasGameNodes;
  private int narrowPicker;

  @ParameterizedTest
  @EnumSource(Mode.class)
  void bruteForceAgreesWithEveryVerdictAndLength(Mode mode) {
    compareAssertions(mode, TREES, UnaryOperator.identity());

    assertThat(disagreements).isEmpty();
    assertThat(counts.get("None")).isGreaterThan(TREES);
    assertThat(counts.get("Found")).isGreaterThan(TREES);
    assertThat(counts.getOrDefault("Undecided", 0)).isLessThan(TREES / 10);
  }

  /** With no picker taken for narrow, small trees try what the prover does for wide nodes. */
  @ParameterizedTest
  @ValueSource(ints = {0, 5})
  void bruteForceAgreesOnGameNodes(int narrowPicker) {
    this.hasGameNodes = true;
    this.narrowPicker = narrowPicker;
    compareAssertions(Mode.DEFAULT, TREES / 2, UnaryOperator.identity());

    assertThat(disagreements).isEmpty();
    assertThat(counts.get("None")).isGreaterThan(TREES / 2);
    assertThat(counts.get("Found")).isGreaterThan(TREES / 2);
    assertThat(counts.getOrDefault("Undecided", 0)).isLessThan(TREES / 10);
  }

  @Test
  void aProverThatTakesRandomChildrenInOrderIsFoundOut() {
    hasGameNodes = true;
    compareAssertions(Mode.DEFAULT, TREES / 2, xml -> xml.replace("RandomSequence", "Sequence"));

    assertThat(disagreements).isNotEmpty();
  }

  @Test
  void forgettingPicksChangesNoVerdictOnEndlessRuns() {
    for (int seed = FIRST_SEED; seed < FIRST_SEED + TREES; seed++) {
      RandomPlans tree = new RandomPlans(seed, false, true);
      Prover exact = prover(tree.xml, Mode.DEFAULT);
      Prover coarse = prover(tree.xml, Mode.DEFAULT);
      coarse.narrowPicker = 0;
      for (String node : tree.names) {
        String claim = "started(%s) leads to !running(%s)".formatted(node, node);
        String outcome = Asked.outcome(Asked.search(exact, claim));
        Result result = Asked.search(coarse, claim);
        counts.merge(Asked.outcome(result), 1, Integer::sum);
        if (outcome.matches("none|endless") && !(result instanceof Result.Undecided)) {
          assertThat(Asked.outcome(result)).as(claim + " " + tree.xml).isEqualTo(outcome);
        }
      }
    }

    assertThat(counts.getOrDefault("unconfirmed", 0)).isLessThan(TREES / 10);
    assertThat(counts.get("none")).isGreaterThan(TREES);
    assertThat(counts.get("endless")).isGreaterThan(TREES / 20);
  }

  @Test
  void aProverThatExploresAnotherRuleIsFoundOut() {
    compareAssertions(Mode.DEFAULT, TREES, xml -> xml.replace("ReactiveFallback", "Fallback"));

    assertThat(disagreements).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTreeIsRefusedExactlyIfSomeRunLeavesItsWorkUnwatched(boolean withGameNodes) {
    for (int seed = FIRST_SEED; seed < FIRST_SEED + 2 * TREES; seed++) {
      RandomPlans tree = new RandomPlans(seed, true, withGameNodes);
      BruteForce engine = tree.xml.contains("'work'/>") ? load(tree.xml, Mode.DEFAULT) : null;
      List<Standing> standings =
          engine == null ? List.of() : prover(tree.xml, Mode.DEFAULT).guards().standings();
      if (standings.isEmpty() || standings.get(0).guard().work().isEmpty()) {
        continue;
      }
      int shortest = engine.shortest(run -> isUnwatched(run.get(run.size() - 1)));
      Result result = standings.get(0).result();
      // For safety a timer may fall due in any tick, which gives runs that no period does.
      boolean isEarlier =
          tree.xml.matches("(?s).*(msec|hz|_cache_ms)=.*")
              && result instanceof Result.Found found
              && found.run().ticks() <= shortest + (shortest == 0 ? 99 : 0);
      compare(
          seed + " " + tree.xml,
          isEarlier ? ((Result.Found) result).run().ticks() : shortest,
          engine,
          result);
    }

    assertThat(disagreements).isEmpty();
    assertThat(counts.get("None")).isGreaterThan(TREES / 5);
    assertThat(counts.get("Found")).isGreaterThan(TREES / 5);
  }

  private static boolean isUnwatched(Moment tick) {
    boolean isSafe = false;
    for (String call : tick.calls()) {
      if (call.startsWith("work ") && !isSafe) {
        return true;
      }
      isSafe = call.startsWith("safe ") ? call.endsWith("SUCCESS") : isSafe;
    }
    return !isSafe && tick.facts().contains("running(work)");
  }

  @Test
  void everyBuiltInRuleKeepsItsHabits() {
    for (int seed = FIRST_SEED; seed < FIRST_SEED + 3 * TREES; seed++) {
      Prover prover = prover(new RandomPlans(seed, false, seed % 3 == 2).xml, Mode.DEFAULT);
      for (PlanNode node : prover.plan().nodes()) {
        assertThat(prover.facts().falseHabit(node)).as(node.toString()).isNull();
      }
    }
  }

  private void compareAssertions(Mode mode, int trees, UnaryOperator<String> asProved) {
    for (int seed = FIRST_SEED; seed < FIRST_SEED + trees; seed++) {
      RandomPlans tree = new RandomPlans(seed, false, hasGameNodes);
      BruteForce engine = load(tree.xml, mode);
      Prover prover = prover(asProved.apply(tree.xml), mode);
      prover.narrowPicker = narrowPicker;
      for (int i = 0; engine != null && i < ASSERTIONS_A_TREE; i++) {
        Case claim = randomCase(tree);
        Result result = Asked.search(prover, claim.text());
        compare(
            seed + " " + claim.text() + " " + tree.xml,
            engine.shortest(claim.isViolated()),
            engine,
            result);
      }
    }
  }

  private void compare(String what, int shortest, BruteForce engine, Result result) {
    counts.merge(result.getClass().getSimpleName(), 1, Integer::sum);
    int proved = result instanceof Result.Found found ? found.run().ticks() : 0;
    boolean agrees = proved == shortest || (shortest == 0 && proved > engine.runs.size());
    if (!agrees && !(result instanceof Result.Undecided)) {
      disagreements.add(
          "prover "
              + proved
              + ", engine "
              + shortest
              + ": "
              + what.replace(RandomPlans.MODELS, "")
              + "\n");
    }
  }

  /** Null for a tree that is refused, as for a key that two children of a Parallel write. */
  private static BruteForce load(String xml, Mode mode) {
    try {
      return new BruteForce(xml, mode);
    } catch (LoadException refused) {
      return null;
    }
  }

  private static Prover prover(String xml, Mode mode) {
    return new Prover(
        new Loader(new Nodes().gameNodes()).plan(XmlReader.read("tree.xml", xml)), mode);
  }

  private static Case randomCase(RandomPlans tree) {
    String first = tree.conjunction();
    String second = tree.conjunction();
    int bound = tree.below(3);
    return switch (tree.below(3)) {
      case 0 ->
          new Case(
              "never " + first + " && " + second,
              run -> holds(first + " && " + second, run.get(run.size() - 1)));
      case 1 ->
          new Case(
              first + " only after " + second,
              run ->
                  holds(first, run.get(run.size() - 1))
                      && run.stream().noneMatch(tick -> holds(second, tick)));
      default ->
          new Case(
              first + " leads to " + second + " within " + bound + " ticks",
              run ->
                  run.size() > bound
                      && holds(first, run.get(run.size() - 1 - bound))
                      && run.stream()
                          .skip(run.size() - 1L - bound)
                          .noneMatch(tick -> holds(second, tick)));
    };
  }

  private static boolean holds(String conjunction, Moment tick) {
    return Stream.of(conjunction.split(" && ", -1))
        .allMatch(it -> tick.facts().contains(it.replace("!", "")) != it.startsWith("!"));
  }
}
