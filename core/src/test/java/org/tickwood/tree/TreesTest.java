package org.tickwood.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.tickwood.tree.Trees.allOf;
import static org.tickwood.tree.Trees.document;
import static org.tickwood.tree.Trees.node;
import static org.tickwood.tree.Trees.parallel;
import static org.tickwood.tree.Trees.reactiveSequence;
import static org.tickwood.tree.Trees.retry;
import static org.tickwood.tree.Trees.sleep;
import static org.tickwood.tree.Trees.subtree;
import static org.tickwood.tree.Trees.tree;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.xml.XmlWriter;

class TreesTest {
  @Test
  void aBuiltTreeIsWrittenAsXml() {
    Tree patrol =
        tree(
            "Patrol",
            reactiveSequence(
                allOf(node("BatteryOk").port("min", 20), node("LinkUp")).kind(Kind.SAFETY),
                node("MapLoaded").cachedUntil("map_changed", "{map}"),
                parallel(subtree("Look").autoremap(), retry(3, node("Go").port("to", "{goal}")))
                    .snapshot()
                    .merge("speed", "min")
                    .merge("alarm", "max")));
    String xml = XmlWriter.write(List.of(patrol), "Patrol", List.of());

    assertThat(xml)
        .isEqualTo(
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <root BTCPP_format="4" main_tree_to_execute="Patrol">
              <BehaviorTree ID="Patrol">
                <ReactiveSequence>
                  <AllOf _kind="safety">
                    <BatteryOk min="20"/>
                    <LinkUp/>
                  </AllOf>
                  <MapLoaded _cache_on="map_changed;{map}"/>
                  <Parallel _isolation="snapshot" _merge="speed:min;alarm:max">
                    <SubTree ID="Look" _autoremap="true"/>
                    <RetryUntilSuccessful num_attempts="3">
                      <Go to="{goal}"/>
                    </RetryUntilSuccessful>
                  </Parallel>
                </ReactiveSequence>
              </BehaviorTree>
            </root>
            """);
  }

  @Test
  void nodesAndPortsKnowTheirLineOfJava() {
    int line = new Throwable().getStackTrace()[0].getLineNumber();
    NodeBuilder bare = node("Go");
    TreeNode wired = bare.port("to", "{goal}").build();

    assertThat(wired.span()).hasToString("TreesTest.java:" + (line + 1) + ":1");
    assertThat(wired.attribute("to").span().line()).isEqualTo(line + 2);
    assertThat(wired.attribute("to").valueSpan().text()).isEqualTo("{goal}");
    assertThat(bare.build().attributes()).isEmpty();
  }

  @Test
  void driftingInputsAndAStopTimeReachThePlan() {
    NodeBuilder isClear =
        node("IsClear")
            .port("pose", "{pose}")
            .port("speed", "{speed}")
            .port("path", "{path}")
            .async(Duration.ofMillis(100), Status.FAILURE)
            .mayDrift("{pose}", "{speed}");
    Nodes nodes =
        new Nodes()
            .condition(
                "IsClear",
                ports -> {
                  ports.inputDouble("pose");
                  ports.inputDouble("speed");
                  ports.inputDouble("path");
                  return view -> true;
                });
    NodeBuilder rest = sleep(Duration.ofSeconds(9)).stopsWithin(Duration.ofMillis(1500));

    Plan plan = new Loader(nodes).plan(document(reactiveSequence(isClear, rest)));

    assertThat(plan.findings()).isEmpty();
    assertThat(plan.node(2).evaluation().async().drifting())
        .map(Key::name)
        .containsExactly("pose", "speed");
    assertThat(plan.node(3).stopMillis()).isEqualTo(1500);
  }

  @Test
  void refusesWhatWouldBeLostInSilence() {
    Tree tree = tree("A", node("Go"));

    assertThatIllegalArgumentException().isThrownBy(() -> document(tree, tree));
    assertThatIllegalArgumentException().isThrownBy(() -> sleep(Duration.ofNanos(500)));
  }
}
