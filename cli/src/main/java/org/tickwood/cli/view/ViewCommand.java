package org.tickwood.cli.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.Loader;
import org.tickwood.Program;
import org.tickwood.cli.AgentOption;
import org.tickwood.cli.AssertionOptions;
import org.tickwood.cli.ExitCode;
import org.tickwood.cli.LoadOptions;
import org.tickwood.cli.Main;
import org.tickwood.cli.MainOption;
import org.tickwood.cli.OutputFile;
import org.tickwood.cli.ScenarioOption;
import org.tickwood.cli.WrongCall;
import org.tickwood.event.TickException;
import org.tickwood.monitor.groot2.Groot2Server;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.recording.Recorder;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.view.DotDiagram;
import org.tickwood.monitor.view.MermaidDiagram;
import org.tickwood.monitor.view.Page;
import org.tickwood.monitor.view.PageServer;
import org.tickwood.monitor.view.Recorded;
import org.tickwood.monitor.view.Robot;
import org.tickwood.testkit.scenario.Playback;
import org.tickwood.testkit.scenario.Scenario;
import org.tickwood.testkit.scenario.ScenarioFiles;
import org.tickwood.text.AtomicFile;
import org.tickwood.text.FindingText;
import org.tickwood.workspace.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Shows a tree, a scenario, a recording or a running robot. */
@Command(
    name = "view",
    description = "Show a tree in a browser, with its findings and what it did.",
    footerHeading = Main.EXAMPLES,
    footer = {
      "  tickwood view dock.xml --scenario low-battery.json",
      "  tickwood view --trace run.twtrace --out run.html",
      "  tickwood view --connect robot.local:1667",
      "  tickwood view dock.xml --format mermaid"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class ViewCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private LoadOptions load;
  @Mixin private MainOption main;
  @Mixin private AssertionOptions assertions;
  @Mixin private ScenarioOption scenarioOption;
  @Mixin private AgentOption agent;
  @Mixin private PageOptions page;

  @Parameters(
      arity = "0..1",
      paramLabel = "TREE",
      description = "The tree, scenario or trace to show. It is not needed with --connect.")
  private @Nullable Path tree;

  @Option(names = "--trace", paramLabel = "FILE", description = "Show a trace or a .btlog file.")
  private @Nullable Path traceFile;

  @Option(
      names = "--connect",
      paramLabel = "HOST:PORT",
      description = "Watch a Groot2 server, such as BehaviorTree.CPP's.")
  private @Nullable String server;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "html, dot or mermaid. Default: html, unless --out ends in .dot or .mmd.")
  private @Nullable ViewFormat format;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Write a file, and serve nothing. The page needs no network.")
  private @Nullable Path out;

  @Override
  public Integer call() throws IOException {
    sortFile();
    checkArguments();
    if (server == null) {
      present();
      return ExitCode.FINE;
    }
    try (Robot robot = new Robot(Address.parse("--connect", server, Groot2Server.PORT), loader())) {
      FileTrees trees = tree == null ? null : treesOf(tree, main.id());
      String source = server;
      UnaryOperator<Outline> check = found -> withAssertions(found, trees, source);
      if (isServed()) {
        serve(robot.history(), served -> robot.follow(served, check, this::warn));
      } else {
        write(robot.glance(check));
      }
    }
    return ExitCode.FINE;
  }

  /** The one file that is given may be a recording or a scenario just as well as a tree. */
  private void sortFile() throws IOException {
    if (tree == null || scenarioOption.isGiven() || traceFile != null || server != null) {
      return;
    }
    if (Recorded.isRecording(tree)) {
      traceFile = tree;
      tree = null;
    } else if (ScenarioFiles.isScenario(tree)) {
      scenarioOption.take(tree);
      tree = null;
    }
  }

  private void checkArguments() throws IOException {
    long sources =
        Stream.of(scenarioOption.isGiven(), traceFile != null, server != null)
            .filter(given -> given)
            .count();
    if (sources > 1) {
      throw new WrongCall("give only one of --scenario, --trace and --connect");
    }
    if (sources == 0 && tree == null) {
      throw new WrongCall("give a TREE, or one of --scenario, --trace and --connect");
    }
    if (!assertions.texts().isEmpty()
        && (format() != ViewFormat.HTML || (tree == null && !scenarioOption.isGiven()))) {
      throw new WrongCall("--assert needs a TREE to decide it on, and a page to show the verdict");
    }
    List<Path> inputs =
        Stream.concat(Stream.of(tree, traceFile), settings().modelFiles().stream())
            .filter(Objects::nonNull)
            .toList();
    for (Path input : inputs) {
      LoadOptions.requireFile(input);
      if (out != null && Files.exists(out) && Files.isSameFile(out, input)) {
        throw new WrongCall("--out would overwrite " + input);
      }
    }
    if (out != null) {
      OutputFile.prepare("--out", out);
      format = format();
    }
  }

  /** Those of the tree, else those of the trace, else those of the current folder. */
  private Settings settings() throws IOException {
    return load.settings().of(tree != null ? tree : traceFile != null ? traceFile : Path.of(""));
  }

  private Loader loader() throws IOException {
    return settings().loader(load.nodes());
  }

  private History history() throws IOException {
    Scenario scenario = scenarioOption.read(tree).orElse(null);
    if (scenario != null) {
      return play(scenario);
    }
    if (traceFile == null) {
      FileTrees trees = treesOf(Objects.requireNonNull(tree), main.id());
      return History.withoutTicks(
          format() == ViewFormat.HTML ? trees.forPage() : trees.forDiagram(this::warn));
    }
    FileTrees trees = tree == null ? null : treesOf(tree, main.id());
    String source = traceFile.toString();
    return Recorded.read(traceFile, loader(), ran -> withAssertions(ran, trees, source));
  }

  private FileTrees treesOf(Path file, @Nullable String id) throws IOException {
    return new FileTrees(load.open(file), id, assertions);
  }

  /** Adds the assertions of the TREE that is given beside a trace or a server, if one is. */
  private Outline withAssertions(Outline ran, @Nullable FileTrees trees, String source) {
    Outline shown = trees == null ? ran : trees.addTo(ran);
    if (shown == null) {
      throw new WrongCall(
          source + " is of another tree than " + tree + "; leave that out to see it");
    }
    return shown;
  }

  private Outline outlineOf(Program program, Scenario scenario) throws IOException {
    Outline ran = Outliner.of(program);
    return ProvedTree.hasAssertions(program.plan(), assertions)
        ? Objects.requireNonNullElse(treesOf(scenario.tree(), ran.title()).addTo(ran), ran)
        : ran;
  }

  private History play(Scenario scenario) throws IOException {
    try (Playback playback =
        agent.runner(load).stubUnknownLeaves().configure(main::choose).start(scenario)) {
      History history = new History(outlineOf(playback.program(), scenario));
      try (Recorder recorder = history.record(playback.instance())) {
        recorder.waitForRoom();
        for (int tick = 0; tick < scenario.ticks(); tick++) {
          playback.tick();
        }
      } catch (TickException failed) {
        // That tick is the one that people want to look at.
        warn("The run ends with an error: " + failed.getMessage());
      }
      return history;
    }
  }

  private ViewFormat format() {
    return ViewFormat.choose(format, out);
  }

  private boolean isServed() {
    return format() == ViewFormat.HTML && out == null;
  }

  private void present() throws IOException {
    if (!isServed()) {
      write(history());
    } else if (traceFile != null
        || !scenarioOption.file().stream().allMatch(Files::isRegularFile)) {
      serve(history(), served -> PageOptions.serve());
    } else {
      Path file = tree != null ? tree : scenarioOption.read(null).orElseThrow().tree();
      FileFollower follower =
          new FileFollower(file, scenarioOption.file(), load.settings().of(file), this::history);
      serve(history(), served -> follower.follow(served, spec.commandLine().getErr()));
    }
  }

  private void warn(String line) {
    spec.commandLine().getErr().println(FindingText.printable(line));
    spec.commandLine().getErr().flush();
  }

  private void write(History history) throws IOException {
    if (out == null) {
      spec.commandLine().getOut().print(diagram(history));
    } else if (format() == ViewFormat.HTML) {
      AtomicFile.write(out, file -> Page.write(history, file));
    } else {
      AtomicFile.write(out, file -> file.write(diagram(history).getBytes(UTF_8)));
    }
  }

  private String diagram(History history) {
    if (format() == ViewFormat.DOT) {
      return DotDiagram.of(history.outline());
    }
    MermaidDiagram diagram = MermaidDiagram.of(history.outline());
    if (!diagram.omissions().isEmpty()) {
      warn(diagram.omissions() + " The page and --format dot show everything.");
    }
    return diagram.text();
  }

  private void serve(History history, Consumer<PageServer> meanwhile) throws IOException {
    try (PageServer served = new PageServer(history, page.address())) {
      page.announce(served.uri(), spec.commandLine());
      meanwhile.accept(served);
    }
  }
}
