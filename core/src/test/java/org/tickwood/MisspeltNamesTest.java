package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.model.Status;

/** A key or event that the host gets wrong is reported, and one that it may mean is not. */
class MisspeltNamesTest {
  private static final String GUARDED =
      """
      <Sequence>
        <ScriptCondition code="!emergency_stop"/>
        <ScriptCondition code="true" _cache_on="map_changed"/>
      </Sequence>
      """;

  @RegisterExtension final Warnings warnings = new Warnings();

  private final Rig rig = new Rig(Engine.INTERPRETED);

  private Instance guarded() {
    rig.loader.entry("emergency_stop", false);
    return rig.start(GUARDED);
  }

  static Stream<Consumer<Instance>> misspeltWrites() {
    return Stream.of(
        robot -> robot.set("emergancy_stop", true),
        robot -> robot.set("@emergencyStop", true),
        robot -> robot.mailbox().set("emergency_sotp", true),
        robot -> robot.mailbox().setAll(Map.of("emergeny_stop", true)));
  }

  static Stream<Consumer<Instance>> misspeltEvents() {
    return Stream.of(
        robot -> robot.raise("map_chnaged"),
        robot -> robot.mailbox().raise("MapChanged"),
        robot -> robot.mailbox().setAll(Map.of(), "map_change"));
  }

  private void assertWarnsOnce(Consumer<Instance> mistake, String advice) {
    Instance robot = guarded();
    mistake.accept(robot);
    assertThat(warnings.all()).singleElement().asString().endsWith(advice);

    robot.tick();
    mistake.accept(robot.program().newInstance());
    assertThat(warnings.all()).hasSize(1);
  }

  @ParameterizedTest
  @MethodSource("misspeltWrites")
  void aMisspeltKeyIsLoggedOnce(Consumer<Instance> write) {
    assertWarnsOnce(write, "did you mean 'emergency_stop'?");
  }

  @ParameterizedTest
  @MethodSource("misspeltEvents")
  void aMisspeltEventIsLoggedOnce(Consumer<Instance> raise) {
    assertWarnsOnce(raise, "did you mean 'map_changed'?");
  }

  @Test
  void soIsAnEventThatAnActionMisspells() {
    rig.nodes.action(
        "Map",
        ports ->
            tick -> {
              tick.raise("map_chaned");
              return Status.SUCCESS;
            });
    rig.start("<Sequence><Map/><ScriptCondition code='true' _cache_on='map_changed'/></Sequence>")
        .tick();

    assertThat(warnings.all()).singleElement().asString().contains("'map_changed'?");
  }

  @Test
  void soIsAMisspeltEntryOfTheLoader() {
    new Loader(new Nodes()).entry("emergancy_stop", true).entry("spare", 1).load(Rig.xml(GUARDED));

    assertThat(warnings.all()).singleElement().asString().contains("'emergency_stop'?");
  }

  @Test
  void otherNamesAreTakenInSilence() {
    Instance robot = guarded();
    robot.set("@emergency_stop", false);
    robot.set("emergency_stop_2", true);
    robot.mailbox().setAll(Map.of("humidity", 55.0), "door_opened", "map_changed");
    robot.tick();

    assertThat(robot.get("humidity")).isEqualTo(55.0);
    assertThat(warnings.all()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"emergancy_stop", "estop"})
  void aSignalThatNoNodeCouldSeeIsRefused(String key) {
    Mailbox mailbox = guarded().mailbox();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> mailbox.signal(key, true))
        .withMessageContaining("no key '" + key + "'");
    assertThatIllegalArgumentException().isThrownBy(() -> mailbox.checkSignal(key));
  }

  @Test
  void aStoredScriptMayReadAnySignalButAMisspeltOne() {
    rig.loader.entry("test", "bumped").entry("emergency_stop", false);
    Instance robot = rig.start("<ScriptCondition code='{test}'/>");
    robot.mailbox().signal("bumped", true);

    assertThat(robot.tick()).isEqualTo(Status.SUCCESS);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> robot.mailbox().signal("emergancy_stop", true));
  }

  @Test
  void aKeyThatStaysInsideASubtreeIsNamed() {
    Instance robot =
        rig.start(
            """
            <root BTCPP_format="4" main_tree_to_execute="Main">
              <BehaviorTree ID="Main"><SubTree ID="Drive"/></BehaviorTree>
              <BehaviorTree ID="Drive"><ScriptCondition code="!stop"/></BehaviorTree>
            </root>
            """);
    robot.set("stop", true);

    assertThat(warnings.all())
        .singleElement()
        .asString()
        .endsWith("has its own, so pass it there with stop=\"{stop}\"")
        .contains("subtree Drive");
  }
}
