package org.tickwood.cli;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.testkit.scenario.ScenarioRunner;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The option of the commands that tick Java nodes. Use it as a {@code @Mixin}. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class AgentOption {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Option(
      names = "--agent",
      paramLabel = "CLASS",
      description =
          "The class of the agent: the object, such as your robot, that Java nodes get"
              + " as their @Agent parameter. Needed only if those parameters do not name a"
              + " class.")
  private @Nullable String className;

  /**
   * A scenario runner with the load options applied, which prints the warnings of each tree and
   * makes an agent for each run.
   */
  public ScenarioRunner runner(LoadOptions load) throws IOException {
    NodeLibraries code = load.code();
    ScenarioRunner runner = new ScenarioRunner(code.nodes()).settings(load.settings());
    Optional<Class<?>> named = Optional.ofNullable(className).map(code::classNamed);
    LoadWarnings warnings = new LoadWarnings(spec.commandLine());
    return runner.agent(
        program -> {
          warnings.print(program.findings(), program.mode());
          return named
              .or(() -> fitting(code.agentTypes(program.plan())))
              .map(NodeLibraries::make)
              .orElse(null);
        });
  }

  private Optional<Class<?>> fitting(List<Class<?>> wanted) {
    Optional<Class<?>> fitting =
        wanted.stream()
            .filter(type -> wanted.stream().allMatch(other -> other.isAssignableFrom(type)))
            .filter(AgentOption::canBeMade)
            .findFirst();
    if (fitting.isEmpty() && !wanted.isEmpty()) {
      spec.commandLine()
          .getErr()
          .printf(
              "The nodes need an agent of type %s, and none could be created. Give --agent"
                  + " a class that has a constructor without arguments.%n",
              wanted.stream().map(Class::getName).toList());
    }
    return fitting;
  }

  private static boolean canBeMade(Class<?> type) {
    return !Modifier.isAbstract(type.getModifiers())
        && Stream.of(type.getDeclaredConstructors()).anyMatch(it -> it.getParameterCount() == 0);
  }
}
