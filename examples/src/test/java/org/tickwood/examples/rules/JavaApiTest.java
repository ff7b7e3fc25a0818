package org.tickwood.examples.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tickwood.tree.Trees.document;
import static org.tickwood.tree.Trees.node;
import static org.tickwood.tree.Trees.sequence;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.VirtualClock;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleInput;
import org.tickwood.testkit.RuleCheck;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlWriter;

/** The manual's page on the Java API quotes these tests. */
class JavaApiTest {
  private final Nodes nodes = new Nodes();

  @Test
  void lambdasInATreeThatIsBuiltInJava() {
    nodes.condition(
        "Above",
        ports -> {
          DoubleInput value = ports.inputDouble("value");
          DoubleInput threshold = ports.inputDouble("threshold", 0);
          return view -> value.get(view) > threshold.get(view);
        });
    nodes.decorator("Cooldown", Cooldown::of);

    Document tree = document(node("Cooldown", sequence(node("Above").port("value", "{speed}"))));
    Program program = new Loader(nodes).load(tree);
    String xml = XmlWriter.write(tree.trees().values(), tree.main(), nodes.models());

    VirtualClock clock = new VirtualClock();
    Instance instance = program.newInstance(null, clock);
    instance.mailbox().set("speed", 2.0);
    assertThat(instance.tick()).isEqualTo(Status.SUCCESS);
    assertThat(instance.tick()).isEqualTo(Status.FAILURE);
    clock.advance(Duration.ofSeconds(1));
    assertThat(instance.tick()).isEqualTo(Status.SUCCESS);
    assertThat(xml).contains("<Above value=\"{speed}\"/>", "<Decorator ID=\"Cooldown\"");
  }

  @Test
  void theRulesHaveNoneOfTheTypicalFaults() {
    nodes.gameNodes().control("EachInTurn", EachInTurn::of).decorator("Cooldown", Cooldown::of);

    RuleCheck.of(nodes, "EachInTurn").verify();
    RuleCheck.of(nodes, node("Cooldown").port("seconds", 0.25)).verify();
  }
}
