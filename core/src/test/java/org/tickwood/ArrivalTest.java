package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.purity.Verdict.Level;
import org.tickwood.source.Mode;
import org.tickwood.xml.XmlReader;

/** Conditions are verified again for the agents and inputs that really arrive. */
class ArrivalTest {
  private final Nodes nodes = new Nodes();

  static class Npc {
    boolean isAlive() {
      return true;
    }
  }

  static final class Zombie extends Npc {
    @Override
    boolean isAlive() {
      return false;
    }
  }

  static final class Spy extends Npc {
    int asked;

    @Override
    boolean isAlive() {
      return ++asked > 0;
    }
  }

  record Squad(Npc leader) {}

  record Settler(Npc body, Map<Object, String> world) {
    boolean isHome() {
      return body.isAlive() && !world.isEmpty();
    }
  }

  static final class Tile {
    int hashed;

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Tile;
    }

    @Override
    public int hashCode() {
      hashed++;
      return 0;
    }
  }

  static final class Methods {
    @AsCondition
    static boolean isAlive(@Agent Npc npc) {
      return npc.isAlive();
    }

    @AsCondition
    static boolean isOtherAlive(Npc other) {
      return other.isAlive();
    }
  }

  @Test
  void anAgentWhoseClassOverridesWithAnEffectIsRefusedEachTime() {
    nodes.condition("IsAlive", ports -> view -> view.agent(Npc.class).isAlive());
    Program program = load("<IsAlive/>");

    assertThat(program.findings()).isEmpty();
    assertThat(program.newInstance(new Npc()).tick()).isEqualTo(Status.SUCCESS);
    assertThat(program.newInstance(new Zombie()).tick()).isEqualTo(Status.FAILURE);
    for (int attempt = 0; attempt < 2; attempt++) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> program.newInstance(new Spy()))
          .withMessageContainingAll(
              "tree.xml:1",
              Spy.class.getName(),
              "IsAlive",
              "writes the field ArrivalTest.Spy.asked");
    }
  }

  @Test
  void theAgentOfAnAnnotatedMethodIsCheckedToo() {
    nodes.scan(Methods.class);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> load("<IsAlive/>").newInstance(new Spy()));
  }

  @Test
  void onlyTheConditionsOfTheTreeCount() {
    nodes.scan(Methods.class);

    assertThat(load("<AlwaysSuccess/>").newInstance(new Spy()).tick()).isEqualTo(Status.SUCCESS);
  }

  @Test
  void agentsOfOneClassAreToldApartByTheirParts() {
    nodes.condition("IsLed", ports -> view -> view.agent(Squad.class).leader().isAlive());
    Program program = load("<IsLed/>");

    assertThat(program.newInstance(new Squad(new Npc())).tick()).isEqualTo(Status.SUCCESS);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> program.newInstance(new Squad(new Spy())));
    assertThat(program.newInstance(new Squad(new Zombie())).tick()).isEqualTo(Status.FAILURE);
  }

  @Test
  void anAgentThatIsALambdaIsRead() {
    nodes.condition("Asks", ports -> view -> view.agent(BooleanSupplier.class).getAsBoolean());
    Spy spy = new Spy();
    BooleanSupplier agent = spy::isAlive;

    assertThatIllegalArgumentException().isThrownBy(() -> load("<Asks/>").newInstance(agent));
  }

  @Test
  void agentsOfOneLambdaAreToldApartByWhatTheyCaptured() {
    nodes.condition("Asks", ports -> view -> view.agent(BooleanSupplier.class).getAsBoolean());
    Function<Npc, BooleanSupplier> asking = npc -> npc::isAlive;
    Program program = load("<Asks/>");

    assertThat(program.newInstance(asking.apply(new Npc())).tick()).isEqualTo(Status.SUCCESS);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> program.newInstance(asking.apply(new Spy())));
  }

  @Test
  void aReloadChecksTheAgentAgainstTheNewTree() {
    nodes.scan(Methods.class);
    Instance instance = load("<AlwaysFailure/>").newInstance(new Spy());

    assertThatIllegalArgumentException().isThrownBy(() -> instance.reload(load("<IsAlive/>")));
    assertThat(instance.tick()).isEqualTo(Status.FAILURE);
  }

  /** Finding out a map's order takes a copy of it, which hashes each key. */
  @Test
  void aMapThatAgentsShareIsNotCopiedForEachOfThem() {
    nodes.condition("IsHome", ports -> view -> view.agent(Settler.class).isHome());
    Program program = load("<IsHome/>");
    Tile tile = new Tile();
    Map<Object, String> world = new LinkedHashMap<>(Map.of(tile, "home"));
    program.newInstance(new Settler(new Npc(), world));
    int before = tile.hashed;

    program.newInstance(new Settler(new Npc(), world));

    assertThat(tile.hashed).isEqualTo(before);
  }

  @Test
  void compatModeAndADeclaredExceptionLetTheAgentIn() {
    nodes.scan(Methods.class);
    nodes.condition(
        "MayCount",
        ports -> {
          ports.allowEffects("spies count");
          return view -> view.agent(Npc.class).isAlive();
        });
    Spy spy = new Spy();

    load("<MayCount/>").newInstance(spy).tick();
    new Loader(nodes)
        .mode(Mode.COMPAT)
        .load(XmlReader.read("tree.xml", "<IsAlive/>"))
        .newInstance(spy)
        .tick();

    assertThat(spy.asked).isEqualTo(2);
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void anInputWhoseClassOverridesWithAnEffectFailsTheTickBeforeItIsCalled(Engine engine) {
    nodes.scan(Methods.class);
    nodes.condition(
        "IsItAlive",
        ports -> {
          Input<Npc> other = ports.input("other", Npc.class);
          return view -> other.get(view).isAlive();
        });

    for (String id : new String[] {"IsOtherAlive", "IsItAlive"}) {
      Instance instance =
          new Loader(nodes)
              .engine(engine)
              .load(XmlReader.read("tree.xml", "<" + id + " other='{other}'/>"))
              .newInstance();
      Spy spy = new Spy();

      assertThat(nodes.verdicts().get(id).level()).isEqualTo(Level.UNPROVEN);
      instance.set("other", new Zombie());
      assertThat(instance.tick()).isEqualTo(Status.FAILURE);
      instance.set("other", spy);
      assertThatThrownBy(instance::tick).hasMessageContaining("with an input of the class");
      assertThat(spy.asked).isZero();
    }
  }

  private Program load(String xml) {
    return new Loader(nodes).load(XmlReader.read("tree.xml", xml));
  }
}
