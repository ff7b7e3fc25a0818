package org.tickwood.prove;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.VirtualClock;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.model.Habit;
import org.tickwood.model.NodeModel;
import org.tickwood.model.Status;
import org.tickwood.node.Implementation;
import org.tickwood.node.LongAction;
import org.tickwood.node.Output;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Mode;
import org.tickwood.tree.TreeNode;
import org.tickwood.xml.XmlReader;

/**
 * Has the real interpreter make every run of a tree, for as many ticks as a limit allows. It shares
 * no code with the prover.
 */
final class BruteForce {
  private static final int MOST_RUNS = Integer.getInteger("runs", 600);
  private static final int MOST_TICKS = 6;

  /** Any value of a key does what one of these does. */
  private static final double[] VALUES = {0, 1, 2, 3};

  /** One from each range that the literal scores and the hysteresis cut out. */
  private static final double[] SCORES = {0, 0.5, 1.5, 2.5, 3.5};

  /**
   * One tick.
   *
   * @param facts what is true of it, such as "failed(n3)" or "k == 1"
   * @param calls each call of a leaf of the user's, in order, such as "safe FAILURE"
   */
  record Moment(Set<String> facts, List<String> calls) {}

  /** The runs of each length, from 1 on. */
  final List<List<List<Moment>>> runs = new ArrayList<>();

  final Program program;
  private final boolean readsHost;
  private final boolean readsScore;

  BruteForce(String xml, Mode mode) {
    readsHost = xml.contains("h ==") || xml.contains("{h}");
    readsScore = xml.contains("{u}");
    // The tree must run although its safety condition may not watch its work.
    String unguarded = xml.replace(" _guards='work'", "").replaceAll(" _kind=\"safety\"", "");
    program =
        new Loader(new Nodes().gameNodes())
            .draws(BruteForce::draw)
            .quiet()
            .mode(mode)
            .engine(Engine.INTERPRETED)
            .standIns(BruteForce::leaf)
            .load(XmlReader.read("tree.xml", unguarded));
    List<List<Integer>> frontier = List.of(List.of());
    while (runs.size() < MOST_TICKS && frontier != null && !frontier.isEmpty()) {
      frontier = extend(frontier);
    }
  }

  /** Null past the limit. */
  private List<List<Integer>> extend(List<List<Integer>> frontier) {
    List<List<Integer>> next = new ArrayList<>();
    List<List<Moment>> longer = new ArrayList<>();
    Deque<List<Integer>> waiting = new ArrayDeque<>(frontier);
    for (int tried = 0; !waiting.isEmpty(); tried++) {
      if (tried == MOST_RUNS) {
        return null;
      }
      Player player = new Player(waiting.pop(), waiting);
      List<Moment> run = play(player, runs.size() + 1);
      if (run != null) {
        longer.add(run);
        next.add(player.made);
      }
    }
    runs.add(longer);
    return next;
  }

  /** Null if a tick fails. */
  private List<Moment> play(Player player, int ticks) {
    VirtualClock clock = new VirtualClock();
    Instance instance = program.newInstance(player, clock);
    instance.observe(player);
    List<Moment> run = new ArrayList<>();
    try {
      while (run.size() < ticks) {
        if (readsHost) {
          instance.set("h", VALUES[player.choose(3)]);
        }
        if (readsScore) {
          instance.set("u", SCORES[player.choose(SCORES.length)]);
        }
        instance.tick();
        run.add(player.endTick(instance.get("k")));
        clock.advance(Duration.ofMillis(100));
      }
    } catch (TickException failed) {
      return null;
    }
    return run;
  }

  /** Tries outcomes without knowing which can happen. The engine fails the tick for the others. */
  private static OptionalLong draw(PlanNode node, View view) {
    Player player = view.agent(Player.class);
    return OptionalLong.of(
        switch (node.model().id()) {
          case "Chance", "Semaphore" -> player.choose(2);
          case "RandomWait" -> List.of(0, 100, 101, 250).get(player.choose(4));
          default -> 1 + player.choose(node.children().size());
        });
  }

  private static Implementation leaf(TreeNode node, NodeModel model) {
    int options = model.has(Habit.INSTANT) ? 2 : 3;
    return new Implementation.OfLongAction(
        ports -> {
          Output<Object> output =
              model.port("to") == null ? null : ports.output("to", Object.class);
          return new LongAction() {
            @Override
            public Status start(Tick tick) {
              Player player = tick.agent(Player.class);
              Status status = List.of(Status.values()).get(player.choose(options));
              int value = output == null ? VALUES.length : player.choose(VALUES.length + 1);
              if (value < VALUES.length) {
                output.set(tick, VALUES[value]);
              }
              player.calls.add(node.name() + " " + status);
              return status;
            }

            @Override
            public Status running(Tick tick) {
              return start(tick);
            }
          };
        });
  }

  /** Makes given choices, then the first of each, and leaves the other options for later runs. */
  private static final class Player implements Observer {
    final List<Integer> made = new ArrayList<>();
    final List<String> calls = new ArrayList<>();
    private final List<Integer> given;
    private final Deque<List<Integer>> later;
    private final Set<String> facts = new HashSet<>();
    private final Set<String> running = new HashSet<>();
    private final Map<String, Boolean> entered = new HashMap<>();

    Player(List<Integer> given, Deque<List<Integer>> later) {
      this.given = given;
      this.later = later;
    }

    int choose(int options) {
      boolean isGiven = made.size() < given.size();
      for (int option = 1; !isGiven && option < options; option++) {
        later.push(Stream.concat(made.stream(), Stream.of(option)).toList());
      }
      made.add(isGiven ? given.get(made.size()) : 0);
      return made.get(made.size() - 1);
    }

    private static String name(PlanNode node) {
      return node.parent() == null ? "root" : node.name();
    }

    @Override
    public void entered(PlanNode node) {
      entered.put(name(node), running.contains(name(node)));
    }

    @Override
    public void skipped(PlanNode node, Skip why) {
      entered.remove(name(node));
    }

    @Override
    public void returned(PlanNode node, Status status) {
      Boolean wasRunning = entered.remove(name(node));
      if (wasRunning != null) {
        facts.add("ticked(" + name(node) + ")");
        facts.add((wasRunning ? "resumed(" : "started(") + name(node) + ")");
      }
      facts.add(
          (status == Status.SUCCESS ? "succeeded(" : status == Status.FAILURE ? "failed(" : "gave(")
              + name(node)
              + ")");
      if (status == Status.RUNNING) {
        running.add(name(node));
      } else {
        running.remove(name(node));
      }
    }

    @Override
    public void halted(PlanNode node, Cause cause, PlanNode by) {
      facts.add("halted(" + name(node) + ")");
      running.remove(name(node));
    }

    Moment endTick(Object k) {
      running.forEach(name -> facts.add("running(" + name + ")"));
      facts.add("k == " + (int) Double.parseDouble(k.toString()));
      Moment moment = new Moment(Set.copyOf(facts), List.copyOf(calls));
      facts.clear();
      calls.clear();
      return moment;
    }
  }

  /** The length of the shortest run whose last tick passes a test; 0 if none within reach does. */
  int shortest(Predicate<List<Moment>> test) {
    return IntStream.range(0, runs.size())
            .filter(i -> runs.get(i).stream().anyMatch(test))
            .findFirst()
            .orElse(-1)
        + 1;
  }
}
