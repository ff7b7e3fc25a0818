package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;

/** Scripted leaves that log their calls, and short ways to load a tree over them. */
final class Rig {
  final List<String> calls = new ArrayList<>();
  final VirtualClock clock = new VirtualClock();
  final Nodes nodes = new Nodes().longAction("Play", Play::new);
  final Loader loader = new Loader(nodes).quiet();

  Rig(Engine engine) {
    loader.engine(engine);
  }

  static Document xml(String body) {
    return XmlReader.read("tree.xml", body);
  }

  /** A leaf that gives one status of "S", "F" and "R" a call, and then repeats the last. */
  static String play(String name, String statuses) {
    return "<Play as='" + name + "' statuses='" + statuses + "'/>";
  }

  Instance start(String body) {
    return loader.load(xml(body)).newInstance(null, clock);
  }

  /** Ticks once, and checks the story of that tick, such as "a:S b:R -> RUNNING". */
  void expect(Instance instance, String story) {
    Status status = instance.tick();
    assertThat((String.join(" ", calls) + " -> " + status).strip()).isEqualTo(story);
    calls.clear();
  }

  private final class Play implements LongAction {
    private final Input<String> name;
    private final Input<String> statuses;
    private int played;

    Play(Ports ports) {
      name = ports.input("as", String.class);
      statuses = ports.input("statuses", String.class);
    }

    @Override
    public Status start(Tick tick) {
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      String script = statuses.get(tick);
      char next = script.charAt(Math.min(played++, script.length() - 1));
      calls.add(name.get(tick) + ":" + next);
      return next == 'S' ? Status.SUCCESS : next == 'F' ? Status.FAILURE : Status.RUNNING;
    }

    @Override
    public void halted(Tick tick) {
      calls.add(name.get(tick) + ":halted");
    }
  }
}
