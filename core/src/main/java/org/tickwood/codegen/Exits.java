package org.tickwood.codegen;

import java.util.List;
import org.objectweb.asm.Label;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.Outcomes;
import org.tickwood.node.Move;

/** Where code goes on for each outcome of a node. A status is thus a jump, and seldom a value. */
@FunctionalInterface
interface Exits {
  List<Integer> OUTCOMES = List.of(Move.SUCCESS, Move.FAILURE, Move.RUNNING, Move.SKIPPED);

  Label on(int outcome);

  static List<Integer> outcomesOf(Node node) {
    return OUTCOMES.stream()
        .filter(outcome -> Outcomes.includes(node.outcomes(), outcome))
        .toList();
  }
}
