package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.model.Status;
import org.tickwood.testkit.scenario.ScenarioRunner;

class GreeterTest {
  private static final Path FILES = Path.of("src/test/resources");

  private final Nodes nodes = new Nodes();

  GreeterTest() {
    new Greeter().register(nodes);
  }

  @Test
  void runsAsGeneratedCode() throws IOException {
    Program program = new Loader(nodes).engine(Engine.GENERATED).load(FILES.resolve("greet.xml"));
    try (Instance instance = program.newInstance()) {
      assertEquals(Status.SUCCESS, instance.tick());
      assertEquals("Hello, Ada", instance.get("greeting"));
    }
  }

  @Test
  void followsItsScenario() {
    new ScenarioRunner(nodes).verify(FILES);
  }
}
