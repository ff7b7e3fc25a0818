package org.tickwood.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.jspecify.annotations.Nullable;
import org.tickwood.Engine;
import org.tickwood.Program;
import org.tickwood.check.Checker;
import org.tickwood.check.Merges;
import org.tickwood.check.ParallelConflicts;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;

@StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
class ParallelPropertiesTest {
  private static final int TICKS = 12;
  private static final List<Engine> ENGINES = List.of(Engine.INTERPRETED, Engine.GENERATED);

  @Property(tries = 120, seed = "1", shrinking = ShrinkingMode.OFF)
  void underSnapshotEveryOrderDoesWhatTheNaiveModelDoes(@ForAll long seed) {
    Spec tree = loadable(seed, true);
    for (int order = 0; order < 3; order++) {
      Engine engine = order == 0 ? Engine.GENERATED : Engine.INTERPRETED;
      Program program =
          SpecAgent.loader().engine(engine).load(SpecXml.of(tree, seed + order, true));
      assertThat(program.findings()).noneMatch(finding -> finding.rule().equals(Merges.NEEDLESS));
      SpecAgent agent = new SpecAgent(tree, program);
      if (order == 2) {
        agent.instance.observe(new Observer() {});
      }
      compare(agent, new NaiveModel(tree), new Random(seed));
    }
  }

  private static void compare(SpecAgent agent, NaiveModel model, Random host) {
    for (int tick = 1; tick <= TICKS; tick++) {
      if (host.nextInt(3) == 0) {
        int key = host.nextInt(Spec.KEYS);
        model.entries[key] = host.nextDouble() * 1000;
        agent.instance.set("k" + key, model.entries[key]);
      }
      assertThat(agent.instance.tick()).as("tick %d", tick).isEqualTo(model.tick());
      assertThat(agent.entries()).as("tick %d", tick).isEqualTo(model.entries);
      if (host.nextInt(6) == 0) {
        agent.instance.halt();
        model.halt();
      }
      agent.advance(100);
      model.advance(100);
      assertThat(agent.entries()).as("after tick %d", tick).isEqualTo(model.entries);
    }
    assertThat(agent.log.stream().sorted().toList())
        .isEqualTo(model.log.stream().sorted().toList());
  }

  @Property(tries = 120, seed = "2", shrinking = ShrinkingMode.OFF)
  void anExceptionDropsPendingWritesAndKeepsThoseOfHaltHandlers(
      @ForAll long seed, @ForAll @IntRange(max = 6) int calls) {
    Spec tree = loadable(seed, false);
    List<List<String>> logs = new ArrayList<>();
    for (Engine engine : ENGINES) {
      SpecAgent agent =
          new SpecAgent(tree, SpecAgent.loader().engine(engine).load(SpecXml.of(tree, seed, true)));
      for (int tick = 0; tick < TICKS; tick++) {
        agent.callsBeforeFault = tick % 3 == 2 ? calls : Integer.MAX_VALUE;
        tickAndCheckAnyFailure(agent, tree);
        agent.advance(100);
      }
      logs.add(agent.log);
    }
    assertThat(logs.get(0)).isEqualTo(logs.get(1));
    Statistics.label("written").coverage(all -> all.check("by a halt handler").count(n -> n > 20));
  }

  private static void tickAndCheckAnyFailure(SpecAgent agent, Spec tree) {
    double[] before = agent.entries();
    agent.haltWrites.clear();
    try {
      agent.instance.tick();
    } catch (TickException planned) {
      assertThat(planned).hasRootCauseMessage("a planned fault");
      double[] after = agent.entries();
      for (int key : IntStream.range(0, Spec.KEYS).filter(tree::hasConflictOver).toArray()) {
        Double byHandler = agent.haltWrites.get(key);
        if (byHandler == null) {
          assertThat(after[key]).as("k%d", key).isEqualTo(before[key]);
        } else if (tree.andBelow().noneMatch(node -> node.merges(key))) {
          Statistics.label("written").collect("by a halt handler");
          assertThat(after[key]).as("k%d", key).isEqualTo(byHandler);
        }
      }
    }
  }

  @Property(tries = 120, seed = "3", shrinking = ShrinkingMode.OFF)
  void theAnalysisMissesNoConflictThatARunExhibits(@ForAll long seed) {
    Spec tree = Spec.random(seed, true);
    Program program =
        SpecAgent.loader()
            .mode(Mode.COMPAT)
            .engine(ENGINES.get((int) (seed & 1)))
            .load(SpecXml.of(tree, seed, false));
    Set<Conflict> reported = new HashSet<>();
    for (Finding finding : program.findings()) {
      program.plan().nodes().stream()
          .filter(node -> node.span().equals(finding.span()) && finding.key() != null)
          .forEach(
              node ->
                  reported.add(
                      new Conflict(
                          finding.rule(),
                          node,
                          node.scope().resolve(Objects.requireNonNull(finding.key())).name())));
    }

    Set<Conflict> exhibited = conflictsAmong(touches(new SpecAgent(tree, program)));

    assertThat(reported).containsAll(exhibited);
    Statistics.label("conflicts")
        .collect(!exhibited.isEmpty())
        .coverage(all -> all.check(true).percentage(share -> share > 50));
  }

  private record Conflict(RuleInfo rule, PlanNode parallel, String key) {}

  private record Touch(PlanNode node, String key, boolean writes) {}

  /** Writes are those that the engine reports. Reads are those of the leaves that it ticked. */
  private static Set<Touch> touches(SpecAgent agent) {
    Set<Touch> touches = new HashSet<>();
    agent.instance.observe(
        new Observer() {
          @Override
          public void entered(PlanNode node) {
            if (Character.isDigit(node.name().charAt(0))) {
              touches.add(
                  new Touch(node, "k" + agent.spec(Integer.parseInt(node.name())).in(), false));
            }
          }

          @Override
          public void wrote(
              Key key,
              @Nullable Object value,
              @Nullable PlanNode writer,
              @Nullable PlanNode seenBy) {
            touches.add(new Touch(Objects.requireNonNull(writer), key.name(), true));
          }
        });
    for (int tick = 0; tick < TICKS; tick++) {
      agent.instance.tick();
      agent.advance(100);
    }
    return touches;
  }

  private static Set<Conflict> conflictsAmong(Set<Touch> touches) {
    Set<Conflict> conflicts = new HashSet<>();
    for (Touch write : touches) {
      for (Touch other : touches) {
        PlanNode fork = write.node;
        while (!fork.contains(other.node)) {
          fork = Objects.requireNonNull(fork.parent());
        }
        if (write.writes && write.key.equals(other.key) && fork.model().id().equals("Parallel")) {
          RuleInfo rule =
              other.writes ? ParallelConflicts.WRITE_WRITE : ParallelConflicts.READ_WRITE;
          conflicts.add(new Conflict(rule, fork, write.key));
        }
      }
    }
    return conflicts;
  }

  /** The first tree from this seed on in which no child updates a merged key. */
  private static Spec loadable(long seed, boolean withHooks) {
    for (Random seeds = new Random(seed); ; ) {
      Spec tree = Spec.random(seeds.nextLong(), withHooks);
      List<Finding> refusals =
          Checker.atLoad(SpecAgent.loader().plan(SpecXml.of(tree, 0, true)), Mode.DEFAULT).stream()
              .filter(finding -> finding.grade().stopsLoading(Mode.DEFAULT))
              .toList();
      if (refusals.isEmpty()) {
        return tree;
      }
      assertThat(refusals).allMatch(finding -> finding.message().contains("from its old value"));
    }
  }
}
