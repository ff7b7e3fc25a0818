package org.tickwood.cli.optimize;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tickwood.cli.AgentOption;
import org.tickwood.cli.ExitCode;
import org.tickwood.cli.Format;
import org.tickwood.cli.LoadOptions;
import org.tickwood.cli.LoadWarnings;
import org.tickwood.cli.Main;
import org.tickwood.cli.MainOption;
import org.tickwood.cli.ScenarioOption;
import org.tickwood.cli.WrongCall;
import org.tickwood.event.UntrueKind;
import org.tickwood.plan.PlanNode;
import org.tickwood.profile.Profile;
import org.tickwood.source.Mode;
import org.tickwood.testkit.scenario.Playback;
import org.tickwood.testkit.scenario.Scenario;
import org.tickwood.testkit.scenario.ScenarioRunner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Ticks a tree on a virtual clock, and reports on its conditions. */
@Command(
    name = "profile",
    description = {
      "Measure how often each condition is evaluated, and how long that takes.",
      "",
      "The tree runs on a simulated clock. The report suggests which conditions"
          + " could be cached."
    },
    footerHeading = Main.EXAMPLES,
    footer = {
      "  tickwood profile dock.xml --scenario blocked.json",
      "  tickwood profile patrol.xml --nodes robot.jar --ticks 6000 --audit"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class ProfileCommand implements Callable<Integer> {
  private static final int USUAL_TICKS = 100;

  @Spec private CommandSpec spec;
  @Mixin private LoadOptions load;
  @Mixin private MainOption main;
  @Mixin private ScenarioOption scenarioOption;
  @Mixin private AgentOption agent;

  @Parameters(paramLabel = "TREE", description = "The file to run.")
  private Path tree;

  @Option(
      names = "--ticks",
      paramLabel = "N",
      description =
          "How many ticks to run. Default: as many as the scenario has, or " + USUAL_TICKS + ".")
  private @Nullable Long ticks;

  @Option(
      names = "--audit",
      description =
          "Evaluate cached conditions anyway, and fail if a cached result was out of date.")
  private boolean audit;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
  private Format format = Format.TEXT;

  @Override
  public Integer call() throws IOException {
    LoadOptions.requireTree(tree);
    if (ticks != null && ticks < 1) {
      throw new WrongCall("--ticks must be at least 1");
    }
    if (audit && load.settings().of(tree).mode() == Mode.COMPAT) {
      throw new WrongCall(
          "with --compat nothing is skipped, so --audit would find nothing; give --no-compat");
    }
    Scenario scenario = scenarioOption.read(tree).orElseGet(() -> Scenario.of(tree, USUAL_TICKS));
    Map<PlanNode, UntrueKind> untrue = new LinkedHashMap<>();
    ScenarioRunner runner = agent.runner(load).stubUnknownLeaves().configure(main::choose);
    if (audit) {
      runner.configure(
          loader -> loader.audit(found -> untrue.putIfAbsent(found.condition(), found)));
    }
    try (Playback playback = runner.start(scenario)) {
      new LoadWarnings(spec.commandLine()).print(playback.warnings(), playback.program().mode());
      Profile profile = new Profile(playback.program().plan());
      playback.instance().observe(profile);
      for (long left = ticks == null ? scenario.ticks() : ticks; left > 0; left--) {
        playback.tick();
      }
      ProfileReport report = new ProfileReport(profile, untrue, spec.commandLine().getOut());
      if (format == Format.JSON) {
        report.printJson();
      } else {
        report.printText(audit);
      }
    }
    return untrue.isEmpty() ? ExitCode.FINE : ExitCode.FAILED;
  }
}
