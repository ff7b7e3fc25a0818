package org.tickwood.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.xml.XmlReader;

class TreePictureTest {
  private static List<String> afterOneTick(String xml, int height) {
    Program program = new Loader(new Nodes()).load(XmlReader.read("t.xml", xml));
    Activity activity = new Activity(program.plan(), scope -> Map.of(), ticked -> {});
    Instance instance = program.newInstance();
    instance.observe(activity);
    instance.tick();
    return new TreePicture(program.plan())
        .draw(activity, height).stream().map(line -> line.replaceAll("\033\\[\\d+m", "")).toList();
  }

  @Test
  void drawsStatusesBranchesAndEntries() {
    String xml =
        "<Sequence><Script code='x := 1'/><Inverter><Sleep name='nap' msec='9000'/></Inverter>"
            + "<AlwaysSuccess/></Sequence>";

    assertThat(afterOneTick(xml, 24))
        .containsExactly(
            "tick 1 at 0.00 s",
            "RUNNING Sequence",
            "SUCCESS ├─ Script",
            "RUNNING ├─ Inverter",
            "RUNNING │  └─ Sleep 'nap'",
            "        └─ AlwaysSuccess",
            "x=1");
  }

  @Test
  void keepsTheWorkInSightOnASmallScreen() {
    String done = "<AlwaysSuccess/>".repeat(50);
    String xml =
        "<Sequence>%s<Sleep msec='9000'/><Sequence>%s</Sequence></Sequence>".formatted(done, done);

    assertThat(afterOneTick(xml, 10))
        .hasSize(10)
        .contains("RUNNING ├─ Sleep", "        └─ Sequence [+50]", "... 45 rows above, 0 below");
  }
}
