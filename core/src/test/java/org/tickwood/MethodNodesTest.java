package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.Input;
import org.tickwood.node.Output;
import org.tickwood.node.Tick;
import org.tickwood.xml.XmlReader;
import org.tickwood.xml.XmlWriter;

class MethodNodesTest {
  record Pose(double x, double y) {
    static Pose parse(String text) {
      String[] parts = text.split(";", -1);
      return new Pose(Double.parseDouble(parts[0]), Double.parseDouble(parts[1]));
    }
  }

  enum Gear {
    LOW,
    HIGH
  }

  static final class Robot {
    double battery = 80;
    final List<Object> done = new ArrayList<>();
  }

  record Limits(double reach) {}

  static final class Skills {
    @AsCondition(kind = Kind.LIVE)
    boolean isCharged(@Agent Robot robot, @Port(byDefault = "20") double above) {
      return robot.battery > above;
    }

    @AsCondition("InReach")
    static boolean near(@Service Limits limits, Pose goal) {
      return Math.hypot(goal.x(), goal.y()) < limits.reach();
    }

    @AsAction(output = "sum")
    double add(double a, @Port("b") int other) {
      return a + other;
    }

    @AsAction(output = "found")
    Pose find(boolean there) {
      return there ? new Pose(3, 4) : null;
    }

    @AsAction
    void split(Tick tick, Pose pose, DoubleOutput x, Output<Gear> gear) {
      x.set(tick, pose.x());
      gear.set(tick, Gear.HIGH);
    }

    @AsAction
    boolean drive(
        @Agent Robot robot, Gear gear, Input<String> note, Tick tick, long serial, float speed) {
      return robot.done.addAll(List.of(gear, note.orElse(tick, "none"), serial, speed));
    }

    @AsAction
    Status read(@Port(byDefault = "true") boolean fails) throws IOException {
      if (fails) {
        throw new IOException("disk full");
      }
      return Status.SUCCESS;
    }
  }

  static final class Sneaky {
    @AsCondition
    boolean stamp(Tick tick) {
      return tick != null;
    }
  }

  private static Nodes nodes() {
    return new Nodes()
        .type(Pose.class, Pose::parse)
        .constants(Gear.class)
        .service(Limits.class, new Limits(6))
        .scan(new Skills());
  }

  @OnBothEngines
  void parametersArePortsAndResultsAreOutputs(Engine engine) {
    String tree =
        """
        <Sequence>
          <IsCharged/> <InReach goal="1;2"/>
          <Add a="1.5" b="2" sum="{sum}"/>
          <Inverter><Find there="false" found="{pose}"/></Inverter>
          <Find there="true" found="{pose}"/> <InReach goal="{pose}"/>
          <Split pose="{pose}" x="{x}" gear="{gear}"/>
          <Drive gear="{gear}" serial="9007199254740993" speed="0.5" _failureIf="gear != HIGH"/>
          <Script code="gear = LOW"/>
          <Switch2 variable="{gear}" case_1="HIGH" case_2="LOW">
            <AlwaysFailure/> <Drive gear="LOW" note="hi" serial="1" speed="2"/> <AlwaysFailure/>
          </Switch2>
        </Sequence>
        """;
    Robot robot = new Robot();
    Instance instance = new Loader(nodes()).engine(engine).load(Rig.xml(tree)).newInstance(robot);
    assertThat(instance.tick()).isEqualTo(Status.SUCCESS);
    assertThat(instance.entries())
        .isEqualTo(Map.of("sum", 3.5, "pose", new Pose(3, 4), "x", 3.0, "gear", Gear.LOW));
    assertThat(robot.done)
        .containsExactly(Gear.HIGH, "none", 9007199254740993L, 0.5f, Gear.LOW, "hi", 1L, 2f);
    robot.battery = 19;
    assertThat(instance.tick()).isEqualTo(Status.FAILURE);
  }

  @OnBothEngines
  void errorsNameTheNodeItsFileAndItsLine(Engine engine) {
    Loader loader = new Loader(nodes()).engine(engine);
    assertThatThrownBy(
            loader.load(Rig.xml("<Sequence>\n  <Read name='log'/></Sequence>")).newInstance()::tick)
        .hasMessage("tree.xml:2:3: Read 'log': threw java.io.IOException: disk full")
        .hasCauseInstanceOf(IOException.class);
    assertThatThrownBy(loader.load(Rig.xml("<InReach goal='{goal}'/>")).newInstance()::tick)
        .hasMessage(
            "tree.xml:1:1: InReach: the port 'goal' reads the key 'goal', which has no value");
    assertThatThrownBy(loader.load(Rig.xml("<IsCharged/>")).newInstance()::tick)
        .hasMessageContaining("the instance was created without one");
  }

  record Notes(List<String> seen) {
    @AsAction
    void note(@Nullable Integer count, @Nullable Pose pose) {
      seen.add(count + " " + pose);
    }
  }

  @OnBothEngines
  void aNullableParameterIsAnOptionalPort(Engine engine) {
    List<String> seen = new ArrayList<>();
    Nodes nodes = new Nodes().scan(new Notes(seen));
    Instance instance =
        new Loader(nodes)
            .engine(engine)
            .load(Rig.xml("<Sequence><Note/><Note count='2' pose='{pose}'/></Sequence>"))
            .newInstance();
    assertThat(instance.tick()).isEqualTo(Status.SUCCESS);
    assertThat(seen).containsExactly("null null", "2 null");
  }

  @Test
  void debugInformationNamesThePorts(@TempDir Path folder) throws Exception {
    assertThat(portsOfCompiled(folder.resolve("debug"), "-g"))
        .containsExactly("wide", "narrow", "text");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> portsOfCompiled(folder.resolve("bare"), "-g:none"))
        .withMessageContaining("Plain.note was compiled without parameter names");
  }

  private static List<String> portsOfCompiled(Path folder, String flag) throws Exception {
    Path source =
        Files.writeString(
            Files.createDirectory(folder).resolve("Plain.java"),
            """
            public class Plain {
              @org.tickwood.AsAction void note(double wide, int narrow, String text) {
                int local = narrow;
              }
            }
            """);
    String classPath = System.getProperty("java.class.path");
    ToolProvider.findFirst("javac")
        .orElseThrow()
        .run(System.out, System.err, flag, "-proc:none", "-cp", classPath, source.toString());
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      Object plain = loader.loadClass("Plain").getConstructor().newInstance();
      return new Nodes().scan(plain).models().get(0).ports().stream().map(PortModel::name).toList();
    }
  }

  @Test
  void aWrittenModelDescribesTheMethodsToTheChecker() {
    String palette = XmlWriter.write(List.of(), null, nodes().models());
    NodeModel charged = XmlReader.read("palette.xml", palette).models().get("IsCharged");
    assertThat(charged.kind()).isEqualTo(Kind.LIVE);
    assertThat(charged.port("above").defaultValue()).isEqualTo("20");
    assertThat(charged.port("above").type()).isEqualTo("double");
  }

  @Test
  void aConditionCannotAskForAnythingThatWrites() {

    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Nodes().scan(new Sneaky()))
        .withMessageContaining("conditions only read");
  }

  @OnBothEngines
  void aConditionsViewIsNoTick(Engine engine) {
    Nodes nodes = new Nodes().condition("CanWrite", ports -> view -> view instanceof Tick);
    assertThat(new Loader(nodes).engine(engine).load(Rig.xml("<CanWrite/>")).newInstance().tick())
        .isEqualTo(Status.FAILURE);
  }

  @Test
  void mistakesInRegistrationAreRefusedAtOnce() {
    for (String id : List.of("", "SubTree", "Root", "two words", "a::b")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> new Nodes().action(id, ports -> tick -> Status.SUCCESS))
          .withMessageContaining("cannot be a node's ID");
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Nodes().scan(new Skills()))
        .withMessageContaining("no service");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Nodes().scan("text"))
        .withMessageContaining("no method marked");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> nodes().action("Add", ports -> tick -> Status.SUCCESS))
        .withMessageContaining("already");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Nodes().action("Sequence", ports -> tick -> Status.SUCCESS))
        .withMessageContaining("already");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> nodes().constant("LOW", 7))
        .withMessageContaining("stands for 0");
  }
}
