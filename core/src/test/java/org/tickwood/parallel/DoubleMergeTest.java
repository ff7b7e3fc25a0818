package org.tickwood.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.Input;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.xml.XmlReader;

/** Merges of what output ports write to a double, over several ticks and runs. */
class DoubleMergeTest {
  /** Plays a word a tick: a number to write, or "-" for none. After "!" it succeeds. */
  private static final class Sensor implements LongAction {
    private final Input<String> readings;
    private final DoubleOutput out;
    private int played;

    Sensor(Ports ports) {
      readings = ports.input("readings", String.class);
      out = ports.outputDouble("out");
    }

    @Override
    public Status start(Tick tick) {
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      String word = readings.get(tick).split(" ", -1)[played++];
      if (!word.startsWith("-")) {
        out.set(tick, Double.parseDouble(word.replace("!", "")));
      }
      return word.endsWith("!") ? Status.SUCCESS : Status.RUNNING;
    }
  }

  @ParameterizedTest
  @CsvSource({
    "mean, 1 3 5 7 / 3 5 - -, 2 4 5 6",
    "mean, 1 3 5 - / 3 5 7 9, 2 4 6 7",
    "max, 1 2 3 / 9 8 - / 4 4 4, 9 8 8",
    "min, - 5 5 / 7 6 6, 7 5 5",
    "max, 9 9! 1 / 2 2! -, 9 9 1",
    "max, 9! 8! 1 / 2! 2! -, 9 8 1",
    "max, 1 1 NaN 1 / 2 2 2 2, 2 2 NaN 2"
  })
  void eachWritersLatestValueOfThisRunCounts(String function, String readings, String expected) {
    String sensors =
        Stream.of(readings.split(" / "))
            .map(own -> "<Sensor out='{k}' readings='" + own + "'/>")
            .collect(Collectors.joining());
    String tree =
        "<Parallel _isolation='snapshot' _merge='k:%s'>%s</Parallel>".formatted(function, sensors);
    Instance instance =
        new Loader(new Nodes().longAction("Sensor", Sensor::new))
            .load(XmlReader.read("tree.xml", tree))
            .newInstance();

    List<Object> seen = new ArrayList<>();
    List<Double> wanted = Stream.of(expected.split(" ")).map(Double::valueOf).toList();
    while (seen.size() < wanted.size()) {
      instance.tick();
      seen.add(instance.get("k"));
    }

    assertThat(seen).isEqualTo(wanted);
  }
}
