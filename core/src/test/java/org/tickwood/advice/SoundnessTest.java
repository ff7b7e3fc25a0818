package org.tickwood.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.VirtualClock;
import org.tickwood.check.Checker;
import org.tickwood.check.UnreachableChild;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.xml.XmlReader;

/** The engine is the judge of what the checker calls unreachable. */
class SoundnessTest {
  private static final List<String> CONTROLS =
      List.of(
          "Sequence",
          "Fallback",
          "ReactiveSequence",
          "ReactiveFallback",
          "SequenceWithMemory",
          "AsyncFallback",
          "Parallel",
          "ParallelAll",
          "IfThenElse",
          "WhileDoElse",
          "TryCatch",
          "PipelineSequence",
          "NonblockingSequence",
          "RecoveryNode",
          "RoundRobin",
          "Parallel success_count='1'",
          "Parallel failure_count='2'");
  private static final List<String> DECORATORS =
      List.of(
          "Inverter",
          "ForceSuccess",
          "ForceFailure",
          "KeepRunningUntilFailure",
          "RunOnce",
          "Repeat num_cycles='-1'",
          "Repeat num_cycles='0'",
          "RetryUntilSuccessful num_attempts='-1'",
          "RetryUntilSuccessful num_attempts='0'",
          "Timeout msec='15'",
          "Delay delay_msec='5'",
          "Precondition if='false' else='SKIPPED'",
          "LoopInt queue='1;2'",
          "SingleTrigger");
  private static final List<String> LEAVES =
      List.of(
          "AlwaysSuccess",
          "AlwaysFailure",
          "Sleep msec='30'",
          "Toss",
          "AlwaysFailure _skipIf='true'");

  @Property(seed = "6", tries = 1500)
  void anUnreachableChildIsNeverTicked(@ForAll long seed) {
    Random random = new Random(seed);
    List<Status> statuses = List.of(Status.SUCCESS, Status.FAILURE);
    Nodes nodes = new Nodes().action("Toss", ports -> tick -> statuses.get(random.nextInt(2)));
    StringBuilder xml = new StringBuilder();
    grow(xml, random, 4);
    Program program =
        new Loader(nodes)
            .quiet()
            .mode(Mode.COMPAT)
            .engine(Engine.INTERPRETED)
            .load(XmlReader.read("tree.xml", xml.toString()));
    VirtualClock clock = new VirtualClock();
    try (Instance instance = program.newInstance(null, clock)) {
      try {
        for (int tick = 0; tick < 20; tick++) {
          instance.tick();
          clock.advance(Duration.ofMillis(10));
        }
      } catch (TickException refused) {
        assertThat(refused).hasMessageContaining("was skipped, which Nav2 does not allow");
      }
      for (Finding finding : Checker.all(program.plan(), Mode.COMPAT)) {
        if (finding.rule().equals(UnreachableChild.RULE)) {
          assertThat(instance.get("at" + finding.span().start()))
              .as("%s in %s", finding, xml)
              .isNull();
        }
      }
    }
  }

  /** Each node records that it has finished, under a key named after its place. */
  private static void grow(StringBuilder xml, Random random, int depth) {
    int children = depth == 0 ? 0 : random.nextInt(3);
    List<String> choices = List.of(LEAVES, DECORATORS, CONTROLS).get(children);
    String tag = choices.get(random.nextInt(choices.size()));
    xml.append("<%s _post='at%d := 1'>".formatted(tag, xml.length()));
    for (int i = 0; i < children; i++) {
      grow(xml, random, depth - 1);
    }
    xml.append("</").append(tag.split(" ", 2)[0]).append(">");
  }
}
