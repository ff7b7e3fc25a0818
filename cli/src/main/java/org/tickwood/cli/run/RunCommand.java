package org.tickwood.cli.run;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Overrun;
import org.tickwood.Program;
import org.tickwood.Runner;
import org.tickwood.cli.AgentOption;
import org.tickwood.cli.ExitCode;
import org.tickwood.cli.Failures;
import org.tickwood.cli.FileWatch;
import org.tickwood.cli.LoadOptions;
import org.tickwood.cli.LoadWarnings;
import org.tickwood.cli.Main;
import org.tickwood.cli.MainOption;
import org.tickwood.cli.ScenarioOption;
import org.tickwood.cli.WrongCall;
import org.tickwood.cli.view.WatchOptions;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.plan.Plan;
import org.tickwood.plan.Substitution;
import org.tickwood.source.Finding;
import org.tickwood.testkit.scenario.Playback;
import org.tickwood.testkit.scenario.Scenario;
import org.tickwood.testkit.scenario.ScenarioRunner;
import org.tickwood.testkit.scenario.SubstitutionRules;
import org.tickwood.text.FindingText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Ticks one tree, and shows it. */
@Command(
    name = "run",
    description = {
      "Run a tree, and show what it does.",
      "",
      "A leaf without Java code is replaced by a stub: a placeholder that succeeds,"
          + " or that returns what the scenario says."
    },
    footerHeading = Main.EXAMPLES,
    footer = {
      "  tickwood run examples/patrol.xml",
      "  tickwood run dock.xml --scenario low-battery.json",
      "  tickwood run dock.xml --watch --view",
      "  tickwood run dock.xml --nodes robot.jar --period 10"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class RunCommand implements Callable<Integer> {
  private static final Duration USUAL_PERIOD = Duration.ofMillis(100);
  private static final int MOST_STUBS_NAMED = 20;

  /** Stubs alone often keep a tree running for ever, and in a script nobody presses Ctrl-C. */
  private static final long UNATTENDED_TICKS = 100;

  @Spec private CommandSpec spec;
  @Mixin private LoadOptions load;
  @Mixin private MainOption main;
  @Mixin private ScenarioOption scenarioOption;
  @Mixin private AgentOption agent;
  @Mixin private WatchOptions monitors;

  @Parameters(paramLabel = "TREE", description = "The file to run.")
  private Path tree;

  @Option(
      names = "--substitute",
      paramLabel = "FILE",
      description = "Substitution rules, in BehaviorTree.CPP's JSON form.")
  private @Nullable Path substitutions;

  @Option(
      names = "--set",
      paramLabel = "KEY=TEXT",
      description =
          "Set a key of the main tree's blackboard before the first tick. Write the"
              + " value as you would on a port. May be repeated.")
  private Map<String, String> entries = new LinkedHashMap<>();

  @Option(
      names = "--ticks",
      paramLabel = "N",
      description =
          "Halt after N ticks; 0 means no limit. If the output is a pipe and the tree"
              + " has stubs but no --nodes, the default is "
              + UNATTENDED_TICKS
              + ".")
  private @Nullable Long ticks;

  @Option(
      names = "--period",
      paramLabel = "MS",
      description =
          "The time between two ticks, in milliseconds. Default: 100. With a scenario,"
              + " it only sets how fast that is played.")
  private @Nullable Double periodMillis;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of the tree's random numbers. Default: the scenario's, or else 0.")
  private @Nullable Long seed;

  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      description =
          "How to run the tree: auto (the default), generated (as bytecode) or interpreted.")
  private Engine engine = Engine.AUTO;

  @Option(
      names = "--watch",
      description =
          "Reload the tree each time that its file is saved, until Ctrl-C. Keys and unchanged"
              + " running nodes carry over.")
  private boolean followsFile;

  @Option(names = "--plain", description = "Print plain lines instead of drawing the live tree.")
  private boolean plain;

  private @Nullable Overrun worstOverrun;

  @Override
  public Integer call() throws IOException {
    int exitCode;
    try {
      exitCode = run();
    } catch (TickException failed) {
      spec.commandLine().getOut().flush();
      exitCode = Failures.report(failed, spec.commandLine().getErr());
    }
    monitors.linger();
    return exitCode;
  }

  private int run() throws IOException {
    checkArguments();
    ScenarioRunner loading = agent.runner(load).stubUnknownLeaves().configure(main::choose);
    List<Substitution> rules =
        substitutions == null ? List.of() : SubstitutionRules.read(substitutions);
    rules.forEach(loading::substitute);
    loading.configure(loader -> loader.engine(engine));
    Optional.ofNullable(seed).ifPresent(given -> loading.configure(loader -> loader.seed(given)));
    Scenario scenario = scenarioOption.read(tree).orElse(null);
    if (scenario == null) {
      return runOnRealClock(loading);
    }
    Playback playback = loading.start(scenario);
    introduce(playback.program(), playback.warnings(), "follow the scenario");
    // Nobody watches a pipe, so there a scenario's virtual time need not be waited for.
    Duration pause = period(isWatched() ? scenario.period() : Duration.ZERO);
    return watch(Drive.of(playback, pause), Math.max(1, scenario.ticks()));
  }

  private int runOnRealClock(ScenarioRunner loading) throws IOException {
    FileWatch file = followsFile ? new FileWatch(tree, load.settings().of(tree)) : null;
    List<Finding> warnings = new ArrayList<>();
    Program program = loading.loadWithStubs(tree, warnings::add);
    Instance instance = loading.newInstance(program);
    List<String> stubs = introduce(program, warnings, "always succeed");
    boolean unattended = !isWatched() && !followsFile && !stubs.isEmpty() && !load.hasNodes();
    Runner runner = new Runner(instance, period(USUAL_PERIOD)).onOverrun(this::noteOverrun);
    Drive drive = Drive.of(instance, runner, ticks == null ? unattended : ticks > 0);
    if (file != null) {
      drive =
          drive.following(new Reloading(file, say -> loadAgain(loading, say), instance, runner));
    }
    return watch(drive, unattended ? UNATTENDED_TICKS : 0);
  }

  private Program loadAgain(ScenarioRunner loading, Consumer<String> say) {
    try {
      LoadOptions.requireFile(tree);
    } catch (IOException gone) {
      throw new UncheckedIOException(gone);
    }
    List<Finding> warnings = new ArrayList<>();
    Program program = loading.loadWithStubs(tree, warnings::add);
    warnings.addAll(program.findings());
    new LoadWarnings(spec.commandLine()).print(warnings, program.mode(), say);
    // A misspelt name becomes a stub too, which must not happen unsaid.
    nameStubs(program.plan(), "always succeed", say);
    return program;
  }

  private void checkArguments() throws IOException {
    LoadOptions.requireTree(tree);
    if (followsFile && scenarioOption.isGiven()) {
      throw new WrongCall(
          "--watch cannot be used with --scenario, since a scenario plays one tree from its start");
    }
    if (ticks != null && ticks < 0) {
      throw new WrongCall("--ticks cannot be negative");
    }
    if (periodMillis != null && !(periodMillis >= 0.001 && periodMillis <= 3_600_000)) {
      throw new WrongCall("--period takes milliseconds, from 0.001 to 3600000");
    }
  }

  private Duration period(Duration unlessGiven) {
    return periodMillis == null ? unlessGiven : Duration.ofNanos(Math.round(periodMillis * 1e6));
  }

  private boolean isWatched() {
    return isTerminal() || monitors.isWatched();
  }

  private boolean isTerminal() {
    return spec.commandLine().getColorScheme().ansi().enabled();
  }

  /** Prints the warnings about the stubs, and says what is not real. Returns the stubbed leaves. */
  private List<String> introduce(Program program, List<Finding> more, String stubsDo) {
    new LoadWarnings(spec.commandLine()).print(more, program.mode());
    Plan plan = program.plan();
    String how =
        switch (engine) {
          case AUTO -> "";
          case GENERATED -> " as generated code";
          case INTERPRETED -> " on the interpreter";
        };
    say("Running " + tree + " (" + plan.nodes().size() + " nodes)" + how + ".");
    nameStubs(plan, stubsDo, this::say);
    return withoutCode(plan, true);
  }

  private static void nameStubs(Plan plan, String stubsDo, Consumer<String> say) {
    String heading = "Stubs, which " + stubsDo + ", stand in for the leaves without Java code: ";
    name(withoutCode(plan, true), heading, say);
    name(withoutCode(plan, false), "These decorators have no Java code, and pass through: ", say);
  }

  private static List<String> withoutCode(Plan plan, boolean leaves) {
    return plan.nodes().stream()
        .filter(node -> ScenarioRunner.isStub(node) && node.children().isEmpty() == leaves)
        .map(node -> node.written().id())
        .distinct()
        .toList();
  }

  private static void name(List<String> ids, String heading, Consumer<String> say) {
    if (!ids.isEmpty()) {
      int shown = Math.min(ids.size(), MOST_STUBS_NAMED);
      String more = ids.size() > shown ? " and " + (ids.size() - shown) + " more" : "";
      say.accept(heading + String.join(", ", ids.subList(0, shown)) + more + ".");
    }
  }

  @SuppressWarnings("try") // CtrlC and the monitors work by being open.
  private int watch(Drive drive, long usualLimit) throws IOException {
    entries.forEach((key, text) -> EntryText.store(drive.instance(), key, text));
    long limit = ticks == null ? usualLimit : ticks;
    PrintWriter out = spec.commandLine().getOut();
    Plan plan = drive.program().plan();
    Display display = isTerminal() && !plain ? new LiveView(out, plan) : new PlainLines(out);
    Activity activity =
        new Activity(
            plan,
            drive.instance()::entries,
            latest -> {
              display.ticked(latest);
              if (latest.tick() == limit || (display instanceof PlainLines && out.checkError())) {
                drive.stop().run();
              }
            });
    try (CtrlC ctrlC = new CtrlC(drive.stop(), plan);
        Closeable attached =
            monitors.attach(drive.instance(), scenarioOption.isGiven(), spec.commandLine())) {
      try (Instance instance = drive.instance()) {
        instance.observe(activity);
        drive.run().accept(message -> message.lines().forEach(display::say));
      } finally {
        display.finish(activity);
      }
      if (worstOverrun != null) {
        say("The worst overrun: " + worstOverrun + ".");
      }
      String count = activity.tick() + (activity.tick() == 1 ? " tick" : " ticks");
      if (activity.status() == Status.RUNNING) {
        boolean unasked = ticks == null && activity.tick() == limit;
        say(
            "Halted after "
                + count
                + ", still RUNNING"
                + (unasked ? "; --ticks sets how many." : "."));
      } else {
        say(activity.status() + " after " + count + ".");
      }
    }
    return activity.status() == Status.FAILURE ? ExitCode.FAILED : ExitCode.FINE;
  }

  /** The first tick loads classes, so its time says nothing of the tree. */
  private void noteOverrun(Overrun overrun) {
    if (overrun.tick() > 1
        && (worstOverrun == null || overrun.took().compareTo(worstOverrun.took()) > 0)) {
      worstOverrun = overrun;
    }
  }

  private void say(String line) {
    PrintWriter out = spec.commandLine().getOut();
    out.println(FindingText.printable(line));
    out.flush();
  }
}
