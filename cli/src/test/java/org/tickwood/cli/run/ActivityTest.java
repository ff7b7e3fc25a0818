package org.tickwood.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.event.Observer.Stop;
import org.tickwood.plan.Plan;
import org.tickwood.xml.XmlReader;

class ActivityTest {
  @Test
  void theWaitForAStopIsShownOnce() {
    Plan plan = new Loader(new Nodes()).plan(XmlReader.read("t", "<Sleep msec='1'/>"));
    Activity activity = new Activity(plan, scope -> Map.of(), ticked -> {});

    for (int i = 0; i < 9; i++) {
      activity.stopping(plan.root(), Stop.CONTINUES);
    }
    activity.stopping(plan.root(), Stop.ENDED);

    assertThat(activity.leaves()).hasSize(2);
  }
}
