package org.tickwood.purity.suite;

import com.google.common.collect.*;
import com.google.common.graph.*;
import java.util.*;
import org.tickwood.*;

/** A fruit picker's conditions. */
@SuppressWarnings("all")
public final class Orchard {
  private final RangeSet<Double> mud = TreeRangeSet.create();
  private final MutableGraph<String> lanes = GraphBuilder.undirected().build();
  private final Map<String, List<String>> queues = new HashMap<>();
  private final List<int[]> crates = new ArrayList<>();
  private int surveys;

  public static Batch batch() {
    return new Batch(new Nodes().refuseAtLoad().scan(new Orchard()), new Object());
  }

  @AsCondition
  boolean okMuddy(double x) {
    return mud.intersects(Range.closed(x - 1, x + 1));
  }

  @AsCondition
  boolean okConnected(String row) {
    return Graphs.reachableNodes(lanes, row).contains("barn");
  }

  @AsCondition
  boolean okLambdaIterable() {
    Iterable<int[]> all = () -> crates.iterator();
    return ImmutableList.copyOf(all).get(0)[0] > 0;
  }

  @AsCondition
  boolean badCountsInLambdaIterable() {
    Iterable<int[]> all =
        () -> {
          surveys++;
          return crates.iterator();
        };
    return ImmutableList.copyOf(all).isEmpty();
  }

  @AsCondition
  boolean badChangesThroughLambdaIterable() {
    Iterable<int[]> all = () -> crates.iterator();
    return ImmutableList.copyOf(all).get(0)[0]++ > 0;
  }

  @AsCondition
  boolean badOpensQueue(String row) {
    return queueFor(row).isEmpty();
  }

  private List<String> queueFor(String row) {
    List<String> queue = queues.get(row);
    if (queue == null) {
      queue = new ArrayList<>();
      queues.put(row, queue);
    }
    return queue;
  }
}
