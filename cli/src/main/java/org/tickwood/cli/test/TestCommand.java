package org.tickwood.cli.test;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tickwood.Engine;
import org.tickwood.cli.AgentOption;
import org.tickwood.cli.ExitCode;
import org.tickwood.cli.Format;
import org.tickwood.cli.LoadOptions;
import org.tickwood.cli.Main;
import org.tickwood.cli.MainOption;
import org.tickwood.cli.OutputFile;
import org.tickwood.cli.WrongCall;
import org.tickwood.testkit.scenario.Coverage;
import org.tickwood.testkit.scenario.Outcome;
import org.tickwood.testkit.scenario.Scenario;
import org.tickwood.testkit.scenario.ScenarioException;
import org.tickwood.testkit.scenario.ScenarioFiles;
import org.tickwood.testkit.scenario.ScenarioRunner;
import org.tickwood.testkit.scenario.Shuffle;
import org.tickwood.text.AtomicFile;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs scenarios, and compares each with its {@code expect}. */
@Command(
    name = "test",
    description = {
      "Test trees with scenarios, on a simulated clock.",
      "",
      "A scenario is a JSON file that names a tree, says what its leaves return,"
          + " and lists under \"expect\" what should happen in each tick."
    },
    footerHeading = Main.EXAMPLES,
    footer = {
      "  tickwood test --new dock.xml",
      "  tickwood test --update dock.json",
      "  tickwood test --coverage --junit results.xml scenarios/",
      "  tickwood test --compat --shuffle dock.json",
      "  tickwood test --compat --format json dock.json"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class TestCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private LoadOptions load;
  @Mixin private AgentOption agent;

  /** Text, since a Path would tidy what the report must repeat as it was given. */
  @Parameters(
      paramLabel = "SCENARIO",
      arity = "0..*",
      description =
          "A scenario file, or a folder to search for scenarios. With --new, the file"
              + " to write.")
  private List<String> paths = new ArrayList<>();

  @Option(
      names = "--new",
      paramLabel = "TREE",
      description = "Write a first scenario for this tree, next to it by default, and run it.")
  private @Nullable Path newFor;

  @Mixin private MainOption main;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
  private Format format = Format.TEXT;

  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      description =
          "How to run the tree: auto (the default), generated (as bytecode) or interpreted.")
  private Engine engine = Engine.AUTO;

  @Option(
      names = "--update",
      description =
          "Record what happened as the scenario's \"expect\", where that is missing or"
              + " differs.")
  private boolean update;

  @Option(
      names = "--shuffle",
      description =
          "Also run the children of each Parallel in other orders, and fail if the"
              + " order changes the outcome.")
  private boolean shuffles;

  @Option(names = "--coverage", description = "List the nodes that no scenario ticked.")
  private boolean showsCoverage;

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write the results to this file as JUnit XML.")
  private @Nullable Path junitFile;

  @Override
  public Integer call() throws IOException {
    CommandLine console = spec.commandLine();
    PrintWriter out = console.getOut();
    List<String> files = files();
    if (junitFile != null) {
      OutputFile.prepare("--junit", junitFile);
    }
    ScenarioRunner runner = agent.runner(load).configure(loader -> loader.engine(engine));
    Coverage coverage = new Coverage();
    if (showsCoverage) {
      runner.observe(coverage::observer);
    }
    TextReport text =
        format == Format.TEXT
            ? new TextReport(out, console.getColorScheme().ansi().enabled())
            : new TextReport(console.getErr(), false);
    JunitReport junit = new JunitReport();
    Map<Verdict.Result, Integer> totals = new EnumMap<>(Verdict.Result.class);
    for (String file : files) {
      Verdict verdict = judge(file, runner);
      totals.merge(verdict.result(), 1, Integer::sum);
      junit.add(verdict);
      if (format == Format.JSON) {
        JsonReport.print(verdict, out);
      } else {
        text.print(verdict);
      }
    }
    text.print(coverage.byFile());
    if (format == Format.TEXT) {
      text.printTotals(totals);
    }
    if (junitFile != null) {
      AtomicFile.write(junitFile, junit::write);
    }
    return totals.containsKey(Verdict.Result.FAILED) ? ExitCode.FAILED : ExitCode.FINE;
  }

  private List<String> files() throws IOException {
    if (newFor != null) {
      Path written = NewScenario.write(newFor, paths, load, main);
      spec.commandLine()
          .getErr()
          .println("Wrote " + written + ". Edit its \"leaves\" to say what each leaf returns.");
      spec.commandLine().getErr().flush();
      return List.of(written.toString());
    }
    if (paths.isEmpty()) {
      throw new WrongCall("name a scenario or a folder, or write a first scenario with --new TREE");
    }
    if (main.isGiven()) {
      throw new WrongCall("--main goes with --new; a scenario names its tree in \"main\"");
    }
    List<String> files = new ArrayList<>();
    for (String given : paths) {
      Path path = Path.of(given);
      List<Path> found = ScenarioFiles.find(path);
      if (found.isEmpty()) {
        throw new WrongCall(given + " holds no scenario");
      }
      found.forEach(file -> files.add(file.equals(path) ? given : file.toString()));
    }
    return files;
  }

  private Verdict judge(String file, ScenarioRunner runner) throws IOException {
    long start = System.nanoTime();
    try {
      Outcome outcome = runner.run(Scenario.read(Path.of(file)));
      Duration took = Duration.ofNanos(System.nanoTime() - start);
      Optional<String> witness =
          shuffles && outcome.error() != Outcome.Stage.LOAD
              ? Shuffle.witness(runner, outcome.scenario())
              : Optional.empty();
      if (witness.isPresent()) {
        return Verdict.of(file, Verdict.Result.FAILED, witness.get(), outcome, took);
      }
      String failure = outcome.failure().orElse(null);
      boolean expects = outcome.scenario().hasExpectation();
      if (update && (failure != null || !expects) && outcome.mayBeRecorded()) {
        ScenarioFiles.update(outcome);
        return Verdict.of(file, Verdict.Result.UPDATED, null, outcome, took);
      }
      if (update && failure != null && !outcome.hasUnexpectedError()) {
        failure +=
            "\n--update does not rewrite assertions, or checks of selected calls or keys."
                + " Edit those by hand.";
      }
      Verdict.Result unlessFailed = expects ? Verdict.Result.PASSED : Verdict.Result.UNCHECKED;
      return Verdict.of(
          file, failure == null ? unlessFailed : Verdict.Result.FAILED, failure, outcome, took);
    } catch (ScenarioException faulty) {
      return Verdict.unreadable(file, String.valueOf(faulty.getMessage()));
    }
  }
}
