package org.tickwood.examples.conditions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.tickwood.model.Status.FAILURE;
import static org.tickwood.model.Status.SUCCESS;
import static org.tickwood.testkit.ConditionAssertions.conditions;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.VirtualClock;
import org.tickwood.model.Status;
import org.tickwood.node.Condition;
import org.tickwood.purity.Effect;
import org.tickwood.purity.Verdict.Level;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;

class ConditionsTest {
  private final Nodes nodes = new Nodes();
  private final VirtualClock clock = new VirtualClock();

  @BeforeEach
  void register() {
    new Conditions().register(nodes);
  }

  @Test
  void allAreProved() {
    assertThat(nodes.verdicts().values())
        .extracting(verdict -> verdict.level())
        .containsExactly(
            Level.PURE,
            Level.READS_OUTSIDE_STATE,
            Level.READS_OUTSIDE_STATE,
            Level.READS_OUTSIDE_STATE);
  }

  @Test
  void goalUpdatedSucceedsOnceForEachNewGoal() {
    Instance robot = instance("<GoalUpdated/>");

    assertThat(answers(x -> robot.set("goal", new Pose(x, 0)), robot, 1, 1, 2, 2, 1))
        .containsExactly(FAILURE, FAILURE, SUCCESS, FAILURE, SUCCESS);
  }

  @Test
  void timeExpiredSucceedsOnceAPeriod() {
    Instance robot = instance("<TimeExpired seconds='1'/>");

    assertThat(
            answers(
                millis -> clock.advance(Duration.ofMillis(millis)), robot, 5000, 999, 1, 999, 1))
        .containsExactly(FAILURE, FAILURE, SUCCESS, FAILURE, SUCCESS);
  }

  @Test
  void distanceTraveledMeasuresFromItsLastSuccess() {
    Instance robot = instance("<DistanceTraveled distance='2'/>");

    assertThat(answers(x -> robot.set("pose", new Pose(x, 0)), robot, 10, 11, 13, 14, 15))
        .containsExactly(FAILURE, FAILURE, SUCCESS, FAILURE, SUCCESS);
  }

  @Effect
  interface Publisher {
    void publish(String message);
  }

  @Test
  void aConditionThatPublishesIsRefusedUnlessItSaysWhy() {
    List<String> sent = new ArrayList<>();
    Publisher radio = sent::add;
    Condition pings =
        view -> {
          radio.publish("ping");
          return true;
        };

    assertThatIllegalArgumentException()
        .isThrownBy(() -> nodes.condition("IsLinkUp", ports -> pings))
        .withMessageContaining("Publisher.publish, which is marked as an effect");
    nodes.condition(
        "IsLinkUp",
        ports -> {
          ports.allowEffects("the radio reports its link only after a ping");
          return pings;
        });
    assertThat(instance("<IsLinkUp/>").tick()).isEqualTo(SUCCESS);
    assertThat(sent).containsExactly("ping");
  }

  @Test
  void theTestKitAgrees() {
    List<String> sent = new ArrayList<>();
    Pose dock = new Pose(0, 0);
    Document tree =
        XmlReader.read("replan.xml", "<Fallback><TimeExpired/><GoalUpdated/></Fallback>");

    conditions(nodes)
        .given("level", 50.0)
        .watching("sent", () -> sent)
        .assertRepeatable("IsCharged");
    conditions(nodes).given("goal", dock).assertIndependent("GoalUpdated", "TimeExpired");
    conditions(nodes).given("goal", dock).assertIndependent(tree);
  }

  private Instance instance(String xml) {
    return new Loader(nodes).load(XmlReader.read("tree.xml", xml)).newInstance(null, clock);
  }

  /** Ticks once after each change. */
  private static List<Status> answers(Consumer<Integer> change, Instance robot, int... amounts) {
    List<Status> answers = new ArrayList<>();
    for (int amount : amounts) {
      change.accept(amount);
      answers.add(robot.tick());
    }
    return answers;
  }
}
