package org.tickwood.saving;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.VirtualClock;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.node.BooleanInput;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.Input;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Resumable;
import org.tickwood.node.SavedFields;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.xml.XmlReader;

/** Leaves that log their calls, and that a test steers by name. */
final class Stage {
  final VirtualClock clock = new VirtualClock();
  final List<String> calls = new ArrayList<>();

  /** The actions that finish, and the conditions that fail, when they are next called. */
  final Set<String> ending = new HashSet<>();

  final Set<String> stopping = new HashSet<>();
  final Nodes nodes =
      new Nodes()
          .gameNodes()
          .longAction("Go", Go::new)
          .longAction("Count", Count::new)
          .condition(
              "Safe",
              Kind.SAFETY,
              ports -> {
                ports.habits(Habit.SAFE_ON_SUCCESS);
                BooleanInput danger = ports.inputBoolean("danger", false);
                return view -> !danger.get(view);
              });
  final Loader loader = new Loader(nodes).quiet();

  Stage() {}

  Stage(Engine engine) {
    loader.engine(engine);
  }

  /** {@code [a]} stands for a long action of that name. */
  Program load(String body) {
    return loader.load(XmlReader.read("tree.xml", body.replaceAll("\\[(\\w+)]", "<Go as='$1'/>")));
  }

  Instance start(String body) {
    return load(body).newInstance(null, clock);
  }

  /** Ticks once, and checks the calls since the last check, such as "start a -> RUNNING". */
  void expect(Instance instance, String story) {
    Status status = instance.tick();
    assertThat((String.join(", ", calls) + " -> " + status).strip()).isEqualTo(story);
    calls.clear();
  }

  private class Go implements LongAction {
    final Input<String> name;

    Go(Ports ports) {
      name = ports.input("as", String.class);
    }

    @Override
    public Status start(Tick tick) {
      return answer(tick, "start ");
    }

    @Override
    public Status running(Tick tick) {
      return answer(tick, "run ");
    }

    Status answer(Tick tick, String call) {
      calls.add(call + name.get(tick));
      return ending.remove(name.get(tick)) ? Status.SUCCESS : Status.RUNNING;
    }

    @Override
    public void halted(Tick tick) {
      calls.add("halt " + name.get(tick));
      if (name.get(tick).equals("faulty")) {
        throw new IllegalStateException("the brake is jammed");
      }
    }

    @Override
    public boolean isStopping(View view) {
      return stopping.contains(name.get(view));
    }
  }

  /** Adds its step to a sum in each tick. */
  private final class Count extends Go implements Resumable {
    private final DoubleInput step;
    private final DoubleOutput out;
    private double sum;

    Count(Ports ports) {
      super(ports);
      step = ports.inputDouble("step", 1);
      out = ports.outputDouble("sum");
    }

    @Override
    Status answer(Tick tick, String call) {
      sum += step.get(tick);
      out.set(tick, sum);
      return super.answer(tick, call);
    }

    @Override
    public void save(SavedFields state) {
      state.put("sum", sum);
    }

    @Override
    public void restore(SavedFields state) {
      sum = state.getDouble("sum");
    }
  }
}
