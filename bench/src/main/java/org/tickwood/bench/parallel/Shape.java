package org.tickwood.bench.parallel;

import static org.tickwood.tree.Trees.node;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tickwood.Nodes;
import org.tickwood.bench.tick.Leaves;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.tree.NodeBuilder;

/** Ways for eight children to use eight keys. */
enum Shape {
  /** Each child reads and writes a key of its own. */
  APART(1, 0, 1),
  /** Each child reads its neighbour's key and writes its own. */
  RING(1, 1, 1),
  /** Each child reads every key and writes its own. */
  ALL_READ(8, 0, 1),
  /** Each child reads an input and writes two keys, so that each key is merged from two writes. */
  PAIRS(0, 0, 2),
  /** Each child reads an input and writes every key: 64 writes and 8 merges. */
  ALL_WRITE(0, 0, 8);

  static final int SIZE = 8;

  /** What each child is made of. */
  enum Children {
    /** One long action with all the ports, which keeps running. */
    RUNNING,
    /** A Sequence of methods, a port each. They fold away, so the snapshot is all that is left. */
    INSTANT
  }

  private final int reads;
  private final int firstRead;
  private final int writes;

  Shape(int reads, int firstRead, int writes) {
    this.reads = reads;
    this.firstRead = firstRead;
    this.writes = writes;
  }

  Nodes nodes() {
    return Leaves.methods().longAction("Mix", ports -> new Mix(ports, Math.max(reads, 1), writes));
  }

  /** With {@code _isolation} as given, or none if that is empty. */
  NodeBuilder tree(Children sort, String isolation) {
    IntFunction<NodeBuilder> child = sort == Children.RUNNING ? this::running : this::instant;
    NodeBuilder parallel = node("Parallel", IntStream.range(0, SIZE).mapToObj(child).toList());
    for (int key = 0; key < SIZE && writes > 1 && isolation.equals("snapshot"); key++) {
      parallel = parallel.merge("k" + key, key % 2 == 0 ? "max" : "mean");
    }
    return isolation.isEmpty() ? parallel : parallel.port("_isolation", isolation);
  }

  private NodeBuilder running(int number) {
    NodeBuilder child = node("Mix");
    for (int i = 0; i < Math.max(reads, 1); i++) {
      child = child.port("in" + i, input(number, i));
    }
    for (int i = 0; i < writes; i++) {
      child = child.port("out" + i, key(number + i));
    }
    return child;
  }

  private NodeBuilder instant(int number) {
    Stream<NodeBuilder> tests =
        IntStream.range(1, reads)
            .mapToObj(i -> node("Above").port("value", input(number, i)).port("threshold", 0));
    Stream<NodeBuilder> sums =
        IntStream.range(0, writes)
            .mapToObj(
                i -> node("Add").port("value", input(number, 0)).port("sum", key(number + i)));
    return node("Sequence", Stream.concat(tests, sums).toList());
  }

  private String input(int child, int port) {
    return reads == 0 ? "{input}" : key(child + firstRead + port);
  }

  private static String key(int number) {
    return "{k" + number % SIZE + "}";
  }

  private static final class Mix implements LongAction {
    private final DoubleInput[] inputs;
    private final DoubleOutput[] outputs;

    Mix(Ports ports, int reads, int writes) {
      inputs = new DoubleInput[reads];
      outputs = new DoubleOutput[writes];
      Arrays.setAll(inputs, i -> ports.inputDouble("in" + i));
      Arrays.setAll(outputs, i -> ports.outputDouble("out" + i));
    }

    @Override
    public Status start(Tick tick) {
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      double sum = 0;
      for (DoubleInput input : inputs) {
        sum += input.get(tick);
      }
      for (DoubleOutput output : outputs) {
        output.set(tick, sum / 16 + 1);
      }
      return Status.RUNNING;
    }
  }
}
