package org.tickwood.cli.check;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tickwood.Nodes;
import org.tickwood.cli.ExitCode;
import org.tickwood.cli.LoadOptions;
import org.tickwood.cli.Main;
import org.tickwood.plan.Plan;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.source.Severity;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code tickwood check}. */
@Command(
    name = "check",
    description = "Find mistakes in trees, without running them.",
    footerHeading = Main.EXAMPLES,
    footer = {
      "  tickwood check --compat .",
      "  tickwood check --model palette.xml --fix dock.xml",
      "  tickwood check --compat --format sarif src > tickwood.sarif"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class CheckCommand implements Callable<Integer> {
  /** One mend can uncover the next, and the bound ends two that undo each other. */
  private static final int MOST_FIX_ROUNDS = 5;

  @Spec private CommandSpec spec;
  @Mixin private Project project;
  @Mixin private LoadOptions load;

  @Option(names = "--format", description = "${COMPLETION-CANDIDATES}. Default: text.")
  private Report format = Report.TEXT;

  @Option(names = "--fix", description = "Apply the edits that are safe, and report what is left.")
  private boolean fix;

  @Option(
      names = {"-q", "--quiet"},
      description = "Count notes, but do not show them.")
  private boolean quiet;

  @Override
  public Integer call() throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    Nodes nodes = load.nodes();
    boolean refused = Verdicts.list(nodes, format == Report.TEXT ? out : err);
    if (load.hasNodes() && !project.hasPaths()) {
      return refused ? ExitCode.FAILED : ExitCode.FINE;
    }
    Settings settings = project.settings();
    Workspace workspace = project.open(settings, load.modelFiles());
    List<Reported> findings = check(workspace, settings, nodes);
    Fixes fixes = new Fixes();
    int fixed = 0;
    for (int round = 0; fix && round < MOST_FIX_ROUNDS; round++) {
      int mended = fixes.apply(findings, workspace);
      if (mended == 0) {
        break;
      }
      fixed += mended;
      workspace = project.open(settings, load.modelFiles());
      findings = check(workspace, settings, nodes);
    }

    List<Reported> shown =
        findings.stream().filter(each -> !quiet || each.severity() != Severity.NOTE).toList();
    format.write(shown, spellings(), format == Report.TEXT && Ansi.AUTO.enabled(), out);
    out.flush();
    if (format == Report.TEXT || workspace.files().isEmpty()) {
      err.println(summary(workspace, findings, fixed));
    }
    if (Project.reportFailures(workspace, fixes.failures(), err)) {
      return ExitCode.WRONG_CALL;
    }
    boolean failed = findings.stream().anyMatch(each -> each.severity() == Severity.ERROR);
    return failed || refused ? ExitCode.FAILED : ExitCode.FINE;
  }

  /** Each path as it was typed, by its name as a Path, which drops repeated slashes. */
  private Map<String, String> spellings() {
    Map<String, String> spellings = new HashMap<>();
    for (String given : spec.positionalParameters().get(0).stringValues()) {
      spellings.putIfAbsent(Path.of(given).toString(), given);
    }
    return spellings;
  }

  private List<Reported> check(Workspace workspace, Settings settings, Nodes nodes) {
    Mode mode = settings.compat() ? Mode.COMPAT : load.mode();
    StaleModels stale = new StaleModels();
    MissingTrees missing = new MissingTrees();
    Consumer<Plan> learn = stale::learn;
    List<Finding> found =
        Silences.apply(
            Inspection.of(workspace, nodes, mode, learn.andThen(missing::learn)), workspace);
    return Repeats.fold(mode == Mode.COMPAT ? missing.fold(stale.fold(found)) : found, mode)
        .stream()
        .flatMap(finding -> settings.weigh(finding, mode).stream())
        .sorted(Reported.BY_PLACE)
        .toList();
  }

  private static String summary(Workspace workspace, List<Reported> findings, int fixed) {
    if (workspace.files().isEmpty()) {
      return "Found no behavior-tree file to check.";
    }
    String counts =
        Stream.of(Severity.values())
            .map(
                severity ->
                    Project.count(
                        findings.stream().filter(each -> each.severity() == severity).count(),
                        severity.toString()))
            .collect(Collectors.joining(", "));
    long fixable = findings.stream().filter(each -> !each.finding().edits().isEmpty()).count();
    return ("Checked " + Project.count(workspace.files().size(), "file") + ": " + counts + ".")
        + (fixed > 0 ? " Fixed " + fixed + "." : "")
        + (fixed == 0 && fixable > 0 ? " --fix can mend " + fixable + "." : "");
  }
}
