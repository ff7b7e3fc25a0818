package org.tickwood;

import static org.tickwood.Rig.play;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nodes whose children are spread over a few generated methods, and over many. */
class WideNodesTest {
  private final Rig rig = new Rig(Engine.GENERATED);

  @ParameterizedTest
  @ValueSource(ints = {300, 3000})
  void aSequenceResumesAtAFarChild(int width) {
    String filler = "<AlwaysSuccess/>".repeat(width);
    Instance tree =
        rig.start(
            "<Sequence>"
                + play("a", "S")
                + filler
                + play("b", "RS")
                + filler
                + play("c", "RF")
                + "</Sequence>");
    rig.expect(tree, "a:S b:R -> RUNNING");
    rig.expect(tree, "b:S c:R -> RUNNING");
    rig.expect(tree, "c:F -> FAILURE");
    rig.expect(tree, "a:S b:S c:F -> FAILURE");
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 300})
  void aReactiveNodeHaltsAFarChildAndSparesTheRunningOne(int width) {
    String filler = "<Sleep msec='0'/>".repeat(width);
    Instance tree =
        rig.start(
            "<ReactiveSequence>"
                + play("a", "SSS")
                + filler
                + play("b", "SRRS")
                + filler
                + play("c", "RS")
                + "</ReactiveSequence>");
    rig.expect(tree, "a:S b:S c:R -> RUNNING");
    rig.expect(tree, "a:S b:R c:halted -> RUNNING");
    rig.expect(tree, "a:S b:R -> RUNNING");
    rig.expect(tree, "a:S b:S c:S -> SUCCESS");
  }

  @ParameterizedTest
  @ValueSource(ints = {40, 400})
  void aParallelPassesOverFinishedChildrenAndHaltsTheRest(int width) {
    String filler = "<AlwaysSuccess/>".repeat(width);
    Instance tree =
        rig.start(
            "<Parallel>"
                + play("a", "S")
                + filler
                + play("b", "RF")
                + filler
                + play("c", "R")
                + "</Parallel>");
    rig.expect(tree, "a:S b:R c:R -> RUNNING");
    rig.expect(tree, "b:F c:halted -> FAILURE");
  }
}
