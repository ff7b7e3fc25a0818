package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tickwood.model.Kind;
import org.tickwood.node.Condition;
import org.tickwood.node.ConditionPorts;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Input;
import org.tickwood.purity.Verdict.Level;
import org.tickwood.registry.ConditionCode;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.xml.XmlReader;

/** What the verifier's verdicts do to registering and loading. */
class ConditionCodeTest {
  private final Nodes nodes = new Nodes();

  interface Sensor {
    boolean isOn();
  }

  /** Nothing on the class path implements it. */
  interface Remote {
    boolean isOn();
  }

  static final class Siren {
    boolean sound() {
      return true;
    }
  }

  @Test
  void refusesAnEffectOnRegistrationWithItsChain() {
    AtomicInteger checks = new AtomicInteger();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> nodes.condition("Counts", ports -> view -> checks.incrementAndGet() > 0))
        .withMessageStartingWith(
            "the condition 'Counts' is refused. It calls AtomicInteger.incrementAndGet")
        .withMessageContaining("(ConditionCodeTest.java:")
        .withMessageContaining("Move the effect into an action");
    assertThat(nodes.models()).isEmpty();
  }

  static final class Counting {
    int checks;

    @AsCondition
    boolean counts() {
      return ++checks > 0;
    }
  }

  static final class Reading {
    @AsCondition
    static boolean isHigh(double level) {
      return level > 20;
    }

    @AsCondition
    static boolean isNamed(@Agent String agent) {
      return !agent.isEmpty();
    }

    @AsCondition
    static boolean canSound(@Service Siren siren) {
      return siren.sound();
    }
  }

  @Test
  void verifiesAnnotatedMethods() {
    nodes.service(Siren.class, new Siren()).scan(Reading.class);

    assertThat(nodes.verdicts().get("IsHigh").level()).isEqualTo(Level.PURE);
    assertThat(nodes.verdicts().get("IsNamed").level()).isEqualTo(Level.READS_OUTSIDE_STATE);
    assertThat(nodes.verdicts().get("CanSound").level()).isEqualTo(Level.READS_OUTSIDE_STATE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> nodes.scan(new Counting()))
        .withMessageContaining("writes the field ConditionCodeTest.Counting.checks");
  }

  static final class Tally implements Sensor {
    int reads;

    @Override
    public boolean isOn() {
      return ++reads > 0;
    }
  }

  static final class Serviced {
    @AsCondition
    static boolean isOn(@Service Sensor sensor) {
      return sensor.isOn();
    }
  }

  @Test
  void followsAServiceParameterIntoTheRegisteredObject() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> nodes.service(Sensor.class, new Tally()).scan(Serviced.class))
        .withMessageContaining("Tally.reads");
  }

  @Test
  void reportsAnUnprovenConditionOnce() {
    nodes.condition("Senses", ports -> view -> view.agent(Remote.class).isOn());

    assertThat(load("<Sequence><Senses/><Senses/></Sequence>").findings())
        .extracting(Finding::rule, Finding::grade)
        .containsExactly(tuple(ConditionCode.UNPROVEN, Grade.NOTE));
  }

  @Test
  void anUnprovenSafetyConditionIsAWarning() {
    nodes.condition("Senses", ports -> view -> view.agent(Remote.class).isOn());
    nodes.condition("IsAlive", Kind.SAFETY, ports -> view -> view.agent(Remote.class).isOn());
    String tree =
        "<ReactiveSequence><Senses _kind='safety'/><IsAlive/><Sleep msec='9'/></ReactiveSequence>";

    assertThat(load(tree).findings())
        .filteredOn(finding -> finding.rule().equals(ConditionCode.UNPROVEN))
        .extracting(Finding::grade)
        .containsExactly(Grade.WARNING, Grade.WARNING);
  }

  @Test
  void aUseThatReadsOutsideStateIsNotPureAlthoughBothAreUnproven() {
    int[] made = {0};
    nodes.condition(
        "Fickle",
        Kind.PURE,
        ports -> {
          Input<Remote> sensor = ports.input("sensor", Remote.class);
          return made[0]++ == 0
              ? view -> sensor.get(view).isOn()
              : view -> sensor.get(view).isOn() && view.nanoTime() > 0;
        });
    nodes.immutable(Remote.class);

    assertThat(refusals("<Fickle sensor='{sensor}'/>"))
        .extracting(Finding::rule)
        .contains(ConditionCode.NOT_PURE);
  }

  @Test
  void refusesPureForCodeThatReadsOutsideState() {
    List<Function<ConditionPorts, Condition>> readers =
        List.of(
            ports -> view -> view.nanoTime() > 0,
            ports -> view -> view.agent(Remote.class).isOn(),
            ports -> {
              DoubleInput before = ports.mark().remember(ports.inputDouble("x"));
              return view -> before.get(view) > 0;
            });

    for (Function<ConditionPorts, Condition> reader : readers) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> nodes.condition("Reads", Kind.PURE, reader))
          .withMessageContaining("A pure condition depends on its inputs alone");
    }
  }

  @Test
  void refusesPureFromAModelFileToo() {
    nodes.condition("IsLate", ports -> view -> view.nanoTime() > 0);

    assertThat(
            refusals(
                """
                <root BTCPP_format="4">
                  <BehaviorTree ID="Main"><IsLate/></BehaviorTree>
                  <TreeNodesModel><Condition ID="IsLate" _kind="pure"/></TreeNodesModel>
                </root>
                """))
        .extracting(Finding::rule)
        .contains(ConditionCode.NOT_PURE);
  }

  @Test
  void aDeclaredExceptionRunsEveryTimeAndIsListed() {
    AtomicInteger checks = new AtomicInteger();
    nodes.condition(
        "Counts",
        ports -> {
          ports.allowEffects("the vendor's driver counts its reads");
          return view -> checks.incrementAndGet() > 0;
        });
    Program program = load("<Counts/>");
    Instance instance = program.newInstance();
    instance.tick();
    instance.tick();

    assertThat(checks).hasValue(2);
    assertThat(program.findings())
        .singleElement()
        .asString()
        .contains("the vendor's driver counts its reads");
  }

  @Test
  void verifiesTheCodeOfEachUse() {
    int[] calls = {0};
    nodes.condition("Fickle", ports -> calls[0]++ == 0 ? view -> true : view -> calls[0]++ > 0);

    assertThat(refusals("<Fickle/>"))
        .singleElement()
        .asString()
        .contains("writes an element", "[condition-side-effect]");
  }

  @Test
  void aLaterMarkCountsAtLoad() {
    Siren siren = new Siren();
    nodes.condition("Sounds", ports -> view -> siren.sound()).markEffect(Siren.class);

    assertThat(refusals("<Sounds/>")).singleElement().asString().contains("marked as an effect");
  }

  @Test
  void aRefusalThatIsLeftToLoadingIsAFindingInCompatMode() {
    nodes.refuseAtLoad().scan(new Counting());

    assertThat(refusals("<Counts/>")).hasSize(1);
    assertThat(
            new Loader(nodes)
                .mode(Mode.COMPAT)
                .load(XmlReader.read("tree.xml", "<Counts/>"))
                .findings())
        .extracting(Finding::message)
        .containsExactly(refusals("<Counts/>").get(0).message());
  }

  private Program load(String xml) {
    return new Loader(nodes).load(XmlReader.read("tree.xml", xml));
  }

  private List<Finding> refusals(String xml) {
    return catchThrowableOfType(LoadException.class, () -> load(xml)).findings();
  }
}
