package org.tickwood.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.model.NodeModel;

class NodeLibrariesTest {
  private static final String SOURCE =
      """
      package robot;
      import java.util.concurrent.CompletableFuture;
      import org.tickwood.*;
      import org.tickwood.model.Status;
      import org.tickwood.node.*;
      class Plugin implements NodePlugin {
        public void register(Nodes nodes) { nodes.scan(new Wheels(2)); }
      }
      class Wheels {
        Wheels(int count) {}
        @AsAction void drive() {}
      }
      class Lamp { @AsAction void blink(@Agent Runnable other) {} }
      class Rover { int weight() { return 3; } }
      class Truck extends Rover { int weight() { return 40; } }
      class Scales {
        @AsAction(output = "kg") static int weigh(@Agent Rover rover) { return rover.weight(); }
      }
      @AsAction class Load {
        int done;
        Status running(@Agent Rover rover, IntOutput kg, Tick tick) {
          kg.set(tick, ++done * rover.weight());
          return done < 2 ? Status.RUNNING : Status.SUCCESS;
        }
      }
      class Crane {
        @AsAction class Lift { Status running() { return Status.SUCCESS; } }
        @AsAction static class Lower { Status running() { return Status.SUCCESS; } }
        @AsAction(output = "m") CompletableFuture<Integer> reach() {
          return CompletableFuture.supplyAsync(() -> 12);
        }
      }
      class Rules {
        private Rules() { throw new AssertionError(); }
        @AsCondition static boolean isFine() { return true; }
      }
      """;

  @TempDir static Path folder;
  private static Path classes;

  @BeforeAll
  static void compile() throws IOException {
    classes = folder.resolve("classes");
    Path source = Files.writeString(folder.resolve("All.java"), SOURCE);
    tool(
        "javac",
        "-proc:none",
        "-g",
        "-cp",
        System.getProperty("java.class.path"),
        "-d",
        classes,
        source);
  }

  private static void tool(String name, Object... arguments) {
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
        .isZero();
  }

  @Test
  void registersEachNodeOnceFromAFolderOrAJar() throws IOException {
    Path jar = folder.resolve("robot.jar");
    tool("jar", "cf", jar, "-C", classes, ".");

    for (Path path : List.of(classes, jar)) {
      assertThat(NodeLibraries.load(List.of(path)).nodes().models())
          .extracting(NodeModel::id)
          .containsExactlyInAnyOrder(
              "Drive", "Blink", "IsFine", "Weigh", "Load", "Lift", "Lower", "Reach");
    }
  }

  @Test
  void makesTheAgentThatTheNodesTakeOrTheOneNamed() throws IOException {
    Path tree = Files.writeString(folder.resolve("t.xml"), "<Weigh kg='{kg}'/>");
    Path scenario =
        Files.writeString(folder.resolve("t.json"), "{\"tree\": \"t.xml\", \"ticks\": 1}");

    assertThat(Call.of("run", tree, "--nodes", classes).out()).contains("kg=3");
    assertThat(Call.of("test", scenario, "--nodes", classes, "--agent", "robot.Truck").out())
        .contains("kg=40");
    assertThat(Call.of("run", tree, "--nodes", classes, "--agent", "robot.Wheels").err())
        .contains("robot.Wheels needs a constructor without arguments");
  }

  @Test
  void runsLongActionsOfEachForm() throws IOException {
    Path tree =
        Files.writeString(
            folder.resolve("long.xml"),
            "<Sequence><Load kg='{kg}'/><Lift/><Lower/><Reach m='{m}'/></Sequence>");

    assertThat(Call.of("run", tree, "--nodes", classes).out()).contains("kg=6", "m=12", "SUCCESS");
  }

  @Test
  void explainsAClassThatItCannotMake() {
    Path jar = folder.resolve("wheels.jar");
    tool("jar", "cf", jar, "-C", classes, "robot/Wheels.class");

    assertThatThrownBy(() -> NodeLibraries.load(List.of(jar)))
        .hasMessageContaining("robot.Wheels needs a constructor without arguments");
  }

  @Test
  void asksForKotlinsRuntimeIfAClassNeedsIt() throws IOException {
    Path out = folder.resolve("compiled");
    Path source =
        Files.writeString(
            folder.resolve("Drone.java"),
            "package kotlin; @interface Metadata {}"
                + " @Metadata class Drone { @org.tickwood.AsAction void drop() {} }");
    tool("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", out, source);
    Files.delete(out.resolve("kotlin/Metadata.class"));

    assertThatThrownBy(() -> NodeLibraries.load(List.of(out)))
        .hasMessageContaining("give kotlin-stdlib's jar to --nodes too");
  }

  @Test
  void explainsAFolderThatIsAPackage() {
    assertThatThrownBy(() -> NodeLibraries.load(List.of(classes.resolve("robot"))))
        .hasMessageContaining("the top of each class folder");
  }
}
