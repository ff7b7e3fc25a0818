package org.tickwood.parallel;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.tickwood.model.Status;

/** Snapshot isolation as one would explain it: each child gets a copy of the whole blackboard. */
final class NaiveModel {
  /** A blackboard, and the keys that have been written in it. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Board(double[] values, Set<Integer> written) {
    Board copy() {
      return new Board(values.clone(), new HashSet<>());
    }

    void write(int key, double value) {
      if (key != Spec.NONE) {
        values[key] = value;
        written.add(key);
      }
    }
  }

  /** What a node keeps while it runs. */
  private static final class Run {
    int next;
    long deadline;
    boolean expired;
    final Map<Spec, Status> finished = new HashMap<>();
    final Map<Integer, Map<Integer, Double>> latest = new HashMap<>();
  }

  final double[] entries = new double[Spec.KEYS];
  final List<String> log = new ArrayList<>();

  private final Spec root;
  private final Map<Integer, Run> runs = new HashMap<>();
  private final Map<Integer, Integer> calls = new HashMap<>();
  private long now;

  NaiveModel(Spec root) {
    this.root = root;
  }

  Status tick() {
    return tick(root, board());
  }

  void halt() {
    halt(root, board());
  }

  /** Timeouts are multiples of 50 ms. */
  void advance(long millis) {
    for (long end = now + millis; now < end; ) {
      now += 50;
      expire(root, board());
    }
  }

  private Board board() {
    return new Board(entries, new HashSet<>());
  }

  private Status tick(Spec node, Board board) {
    boolean starts = !runs.containsKey(node.id());
    Run run = runs.computeIfAbsent(node.id(), id -> new Run());
    if (starts) {
      run.deadline = now + node.first();
    }
    Status status =
        switch (node.sort()) {
          case WORK -> node.status(work(node, board, node.out()));
          case SCRIPT -> assign(node, board, node.out());
          case SEQUENCE, HOOK, SUBTREE -> sequence(node, run, board);
          case TIMEOUT -> run.expired ? Status.FAILURE : sequence(node, run, board);
          case GUARD -> guard(node, run, board);
          case PARALLEL -> parallel(node, run, board);
        };
    if (status != Status.RUNNING) {
      runs.remove(node.id());
    }
    return status;
  }

  private int work(Spec node, Board board, int out) {
    int call = calls.merge(node.id(), 1, Integer::sum);
    double read = board.values[node.in()];
    log.add(node.id() + " reads " + read);
    board.write(out, node.value(read, call));
    return call;
  }

  private static Status assign(Spec node, Board board, int out) {
    board.write(out, board.values[node.in()] + node.id());
    return Status.SUCCESS;
  }

  private Status sequence(Spec node, Run run, Board board) {
    for (; run.next < node.children().size(); run.next++) {
      Status status = tick(node.children().get(run.next), board);
      if (status != Status.SUCCESS) {
        return status;
      }
    }
    return Status.SUCCESS;
  }

  private Status guard(Spec node, Run run, Board board) {
    if (board.values[node.in()] < node.first()) {
      return sequence(node, run, board);
    }
    halt(node.children().get(0), board);
    return Status.FAILURE;
  }

  private Status parallel(Spec node, Run run, Board board) {
    Map<Spec, Board> copies = copies(node, board);
    copies.forEach(
        (child, copy) -> {
          Status status = run.finished.containsKey(child) ? Status.RUNNING : tick(child, copy);
          if (status != Status.RUNNING) {
            run.finished.put(child, status);
          }
        });
    int failures = Collections.frequency(run.finished.values(), Status.FAILURE);
    Status status =
        failures >= node.second() || node.children().size() - failures < node.first()
            ? Status.FAILURE
            : run.finished.size() - failures >= node.first() ? Status.SUCCESS : Status.RUNNING;
    if (status != Status.RUNNING) {
      copies.forEach(this::halt);
    }
    commit(run, copies, board);
    return status;
  }

  private void halt(Spec node, Board board) {
    if (!runs.containsKey(node.id())) {
      return;
    }
    forChildren(node, board, this::halt);
    runs.remove(node.id());
    if (node.sort() == Spec.Sort.WORK) {
      work(node, board, node.haltOut());
    } else if (node.sort() == Spec.Sort.HOOK) {
      assign(node, board, node.haltOut());
    }
  }

  private void expire(Spec node, Board board) {
    Run run = runs.get(node.id());
    if (run != null) {
      forChildren(node, board, this::expire);
      if (node.sort() == Spec.Sort.TIMEOUT && run.deadline == now) {
        run.expired = true;
        halt(node.children().get(0), board);
      }
    }
  }

  private void forChildren(Spec node, Board board, BiConsumer<Spec, Board> action) {
    if (node.sort() == Spec.Sort.PARALLEL) {
      Map<Spec, Board> copies = copies(node, board);
      copies.forEach(action);
      commit(Objects.requireNonNull(runs.get(node.id())), copies, board);
    } else {
      node.children().forEach(child -> action.accept(child, board));
    }
  }

  private static Map<Spec, Board> copies(Spec parallel, Board board) {
    Map<Spec, Board> copies = new LinkedHashMap<>();
    parallel.children().forEach(child -> copies.put(child, board.copy()));
    return copies;
  }

  private static void commit(Run run, Map<Spec, Board> copies, Board board) {
    Map<Integer, Collection<Double>> touched = new HashMap<>();
    copies.forEach(
        (child, copy) -> {
          for (int key : copy.written) {
            Map<Integer, Double> byChild = run.latest.computeIfAbsent(key, k -> new HashMap<>());
            byChild.put(child.id(), copy.values[key]);
            touched.put(key, byChild.values());
          }
        });
    touched.forEach((key, values) -> board.write(key, merge(Spec.MERGES.get(key), values)));
  }

  /** Sums are exact, and rounded once. */
  static double merge(String function, Collection<Double> values) {
    double sum =
        values.stream().map(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add).doubleValue();
    return switch (function) {
      case "min" -> Collections.min(values);
      case "max" -> Collections.max(values);
      case "mean" -> sum / values.size();
      default -> sum;
    };
  }
}
