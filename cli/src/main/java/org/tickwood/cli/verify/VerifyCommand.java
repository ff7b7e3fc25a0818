package org.tickwood.cli.verify;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.LoadException;
import org.tickwood.Nodes;
import org.tickwood.cli.AssertionOptions;
import org.tickwood.cli.ExitCode;
import org.tickwood.cli.Failures;
import org.tickwood.cli.Format;
import org.tickwood.cli.LoadOptions;
import org.tickwood.cli.Main;
import org.tickwood.cli.WrongCall;
import org.tickwood.prove.Run;
import org.tickwood.source.Span;
import org.tickwood.text.AtomicFile;
import org.tickwood.text.FindingText;
import org.tickwood.workspace.Settings;
import org.tickwood.workspace.SettingsFinder;
import org.tickwood.workspace.TreeFile;
import org.tickwood.workspace.proof.Conclusion;
import org.tickwood.workspace.proof.Conclusion.Verdict;
import org.tickwood.workspace.proof.FileProofs;
import org.tickwood.xml.XmlWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tickwood verify}. */
@Command(
    name = "verify",
    description = {
      "Prove assertions about a tree, or show a run that violates one.",
      "",
      "An assertion is a statement such as 'never running(Drive) &&"
          + " failed(IsClear)'. Give it with --assert, or write it in the tree as <!--"
          + " tickwood-assert ... -->. It is checked against every result that the leaves"
          + " could return, and the run that is shown is a shortest one."
    },
    footerHeading = Main.EXAMPLES,
    footer = {
      "  tickwood verify dock.xml",
      "  tickwood verify --assert 'possible succeeded(root)' dock.xml",
      "  tickwood verify --compat --out runs dock.xml"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class VerifyCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private LoadOptions load;

  /** Text, since a Path would tidy what the report must repeat as it was given. */
  @Parameters(paramLabel = "TREE", arity = "1..*", description = "A tree file.")
  private List<String> files;

  @Option(
      names = "--main",
      paramLabel = "ID",
      description =
          "The ID of the tree to verify. Default: every tree that is not a subtree of"
              + " another.")
  private @Nullable String main;

  @Mixin private AssertionOptions assertions;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
  private Format format = Format.TEXT;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Save each run that is found in this folder, as a scenario for 'tickwood"
              + " test' or 'tickwood view'.")
  private @Nullable Path folder;

  private final Map<Verdict, Integer> totals = new EnumMap<>(Verdict.class);
  private final Map<String, Integer> scenariosByStem = new HashMap<>();

  @Override
  public Integer call() throws IOException {
    Duration period = assertions.period();
    if (folder != null) {
      if (Files.exists(folder) && !Files.isDirectory(folder)) {
        throw new WrongCall("--out takes a folder, and " + folder + " is a file");
      }
      Files.createDirectories(folder);
    }
    Nodes nodes = load.nodes();
    boolean isFaulty = false;
    for (String file : files) {
      isFaulty |=
          !verify(
              file,
              TreeFile.open(LoadOptions.requireTree(Path.of(file)), nodes, load.settings()),
              period);
    }
    if (totals.isEmpty() && !isFaulty) {
      throw new WrongCall(
          "there is nothing to verify; give --assert, or write <!-- tickwood-assert TEXT --> inside a <BehaviorTree>");
    }
    if (format == Format.TEXT && !totals.isEmpty()) {
      out()
          .println(
              "%d proved, %d violated, %d undecided"
                  .formatted(
                      Stream.of(Verdict.values()).map(it -> totals.getOrDefault(it, 0)).toArray()));
    }
    return isFaulty
        ? ExitCode.WRONG_CALL
        : totals.keySet().equals(Set.of(Verdict.HOLDS)) ? ExitCode.FINE : ExitCode.FAILED;
  }

  /** False if the tree does not load, or an assertion is at fault. */
  private boolean verify(String given, TreeFile file, Duration period) throws IOException {
    PrintWriter err = spec.commandLine().getErr();
    FileProofs proofs;
    try {
      proofs = FileProofs.of(file, main, assertions.texts(), period);
    } catch (LoadException refused) {
      Failures.report(refused, err);
      return false;
    }
    proofs.faults().forEach(fault -> err.println(FindingText.render(fault, file.mode())));
    for (Conclusion conclusion : proofs.conclusions()) {
      totals.merge(conclusion.verdict(), 1, Integer::sum);
      Path scenario = writeScenario(Path.of(given), file, conclusion, period);
      if (format == Format.JSON) {
        printJson(given, conclusion, scenario);
      } else {
        printText(given, conclusion, scenario);
      }
    }
    return proofs.faults().isEmpty();
  }

  private @Nullable Path writeScenario(
      Path tree, TreeFile file, Conclusion conclusion, Duration period) throws IOException {
    Run run = conclusion.run();
    if (folder == null || run == null) {
      return null;
    }
    String stem = tree.getFileName().toString().replaceFirst("\\.[^.]*$", "");
    Path scenario =
        folder.resolve(
            stem
                + "-"
                + scenariosByStem.merge(stem.toLowerCase(Locale.ROOT), 1, Integer::sum)
                + ".json");
    List<Path> models = new ArrayList<>(file.settings().modelFiles());
    Settings usual = new SettingsFinder().of(tree);
    models.removeAll(usual.modelFiles());
    if (!file.settings().hasSourcesOf(usual)) {
      // A scenario cannot name a settings file, so it brings the models that this one led to.
      Path palette = Path.of(scenario.toString().replaceFirst("json$", "models.xml"));
      Files.createDirectories(folder);
      String xml = XmlWriter.write(List.of(), null, file.document().models().values());
      AtomicFile.write(palette, out -> out.write(xml.getBytes(StandardCharsets.UTF_8)));
      models.add(0, palette);
    }
    new ScenarioWriter(tree, models, period).write(conclusion, run, scenario);
    return scenario;
  }

  private void printText(String given, Conclusion conclusion, @Nullable Path scenario) {
    Span span = conclusion.assertion().span();
    String place =
        span.file().startsWith("<")
            ? given + " (" + conclusion.tree() + ")"
            : span.file() + ":" + span.line();
    List<String> lines = new ArrayList<>();
    lines.add(place + ": " + conclusion.assertion().text().replaceAll("\\s+", " "));
    lines.add("  " + conclusion.summary() + (conclusion.run() == null ? "" : ":"));
    conclusion.story().forEach(tick -> lines.add("    " + tick));
    if (scenario != null) {
      lines.add("  the run was saved as the scenario " + scenario);
    }
    lines.forEach(line -> out().println(FindingText.printable(line)));
  }

  private void printJson(String given, Conclusion conclusion, @Nullable Path scenario)
      throws IOException {
    Run run = conclusion.run();
    JsonGenerator json = new JsonFactory().createGenerator(out());
    json.writeStartObject();
    json.writeStringField("file", given);
    json.writeStringField("tree", conclusion.tree());
    json.writeStringField("assertion", conclusion.assertion().text());
    json.writeStringField("verdict", conclusion.verdict().toString());
    json.writeObjectField("ticks", run == null || run.isEndless() ? null : run.ticks());
    json.writeStringField("scenario", Objects.toString(scenario, null));
    json.writeStringField("reason", Objects.toString(conclusion.reason(), null));
    json.writeStringField("message", conclusion.summary());
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }
}
