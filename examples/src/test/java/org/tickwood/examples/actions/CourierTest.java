package org.tickwood.examples.actions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.examples.handover.Wheels;
import org.tickwood.xml.XmlReader;

class CourierTest {
  private static final String TREE =
      """
      <Sequence>
        <FindFloor person="Ada" floor="{floor}"/> <WaitForLift/> <Cruise speed="2"/>
      </Sequence>
      """;

  @Test
  void itDrivesOnceItKnowsTheFloorAndTheLiftHasCome() {
    CompletableFuture<Integer> answer = new CompletableFuture<>();
    Courier courier = new Courier(person -> answer);
    Wheels wheels = new Wheels();
    Instance errand =
        new Loader(new Nodes().scan(courier))
            .load(XmlReader.read("errand.xml", TREE))
            .newInstance(wheels);

    errand.tick();
    answer.complete(4);
    errand.tick();
    assertThat(errand.get("floor")).isEqualTo(4);
    assertThat(wheels.commanded()).isZero();
    courier.liftIsHere = true;
    errand.tick();
    assertThat(wheels.commanded()).isEqualTo(2);
    errand.halt();
    assertThat(wheels.commanded()).isZero();
  }
}
