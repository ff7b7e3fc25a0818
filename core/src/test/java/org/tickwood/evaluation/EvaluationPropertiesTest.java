package org.tickwood.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.check.Checker;
import org.tickwood.check.SafetyNotWatched;
import org.tickwood.model.Status;
import org.tickwood.source.Mode;
import org.tickwood.source.Severity;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;

class EvaluationPropertiesTest {
  private static final int TICKS = 40;
  private static final Document KINDS = Sketch.models();
  private static final Document NO_KINDS = Sketch.modelsWithoutKinds();

  @Provide
  Arbitrary<String> treesWithKinds() {
    return Arbitraries.randomValue(random -> new RandomTrees(random).withKinds());
  }

  @Provide
  Arbitrary<String> treesWithSafety() {
    return Arbitraries.randomValue(
        random ->
            new RandomTrees(random)
                .withSafety()
                .replaceFirst("Safe(?:\\[([^]]*)])?", "Safe[_guards='Work' $1]"));
  }

  @Property(tries = 80, seed = "5")
  @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
  void skippingAndOptimizingChangeNoActionCallAndNoStatus(@ForAll("treesWithKinds") String tree) {
    String text = Sketch.file(tree);
    String optimized = OptimizerTest.optimize(text).text();
    World world = new World(tree.hashCode());
    Rig plain = new Rig(Engine.INTERPRETED, NO_KINDS);
    Assume.that(isAccepted(plain, XmlReader.read("tree.xml", text), Severity.ERROR));
    world.run(plain, text.replace("_kind=\"pure\"", ""));

    Rig skipping = world.run(new Rig(Engine.INTERPRETED), text);
    assertThat(skipping.trace).isEqualTo(plain.trace);
    assertThat(world.run(new Rig(Engine.GENERATED), text).trace).isEqualTo(plain.trace);
    assertThat(world.run(new Rig(Engine.INTERPRETED, NO_KINDS), optimized).trace)
        .isEqualTo(plain.trace);
    assertThat(world.run(new Rig(Engine.GENERATED), optimized).trace).isEqualTo(plain.trace);
    assertThat(OptimizerTest.optimize(optimized).text()).isEqualTo(optimized);

    Statistics.collect(!optimized.equals(text) && !skipping.asked.equals(plain.asked));
    Statistics.coverage(both -> both.check(true).percentage(share -> share > 40));
  }

  @Property(tries = 1_000, seed = "5", maxDiscardRatio = 20)
  @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
  void anAdverseSafetyConditionHaltsItsWorkInTheSameTick(
      @ForAll("treesWithSafety") String tree, @ForAll boolean generated) {
    Rig rig = new Rig(generated ? Engine.GENERATED : Engine.INTERPRETED, KINDS);
    Assume.that(isAccepted(rig, Sketch.document(tree), Severity.WARNING));
    World world = new World(tree.hashCode());
    rig.answer = (name, input) -> world.chance(name, rig.ticks / (name.equals("Safe") ? 3 : 1), 2);
    rig.action = name -> Status.RUNNING;
    Instance robot = rig.start(tree);
    Set<Boolean> workedOn = new HashSet<>();
    try {
      while (rig.ticks < 3 * TICKS) {
        world.write(robot, rig.ticks);
        rig.trace.clear();
        rig.tick(robot, 1);
        if (rig.running.contains("Work") || rig.trace.contains("Work RUNNING")) {
          workedOn.add(world.chance("Safe", rig.ticks / 3, 2));
        }
        if (world.chance("halt", rig.ticks, 15)) {
          robot.halt();
        }
      }
    } finally {
      robot.close();
    }
    assertThat(workedOn).doesNotContain(false);
    Statistics.collect(workedOn.size());
    Statistics.coverage(worked -> worked.check(1).percentage(share -> share > 40));
  }

  /** Whether the rules on safety have nothing of this severity to say, and no rule has an error. */
  private static boolean isAccepted(Rig rig, Document document, Severity ofSafety) {
    return Checker.atLoad(rig.loader.plan(document), Mode.DEFAULT).stream()
        .noneMatch(
            finding ->
                finding.grade().stopsLoading(Mode.DEFAULT)
                    || (finding.rule().equals(SafetyNotWatched.RULE)
                        && finding.grade().severity(Mode.DEFAULT) == ofSafety));
  }
}
