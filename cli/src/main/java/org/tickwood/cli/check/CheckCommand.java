package org.tickwood.cli.check;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.Nodes;
import org.tickwood.cli.ExitCode;
import org.tickwood.cli.LoadOptions;
import org.tickwood.cli.Main;
import org.tickwood.cli.WrongCall;
import org.tickwood.source.Severity;
import org.tickwood.workspace.check.Baselines;
import org.tickwood.workspace.check.InstalledLibraries;
import org.tickwood.workspace.check.Reported;
import org.tickwood.workspace.check.Review;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code tickwood check}. */
@Command(
    name = "check",
    description = {
      "Find mistakes in trees, without running them.",
      "",
      "Each problem that is found, called a finding, is an error, a warning or a"
          + " note. Add --compat if your robot runs the trees with BehaviorTree.CPP."
    },
    footerHeading = Main.EXAMPLES,
    footer = {
      "  tickwood check --compat .",
      "  tickwood check --strict --baseline tickwood-baseline.json .",
      "  tickwood check --model palette.xml --fix dock.xml",
      "  tickwood check --compat --format sarif src > tickwood.sarif"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class CheckCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private PathArguments arguments;
  @Mixin private LoadOptions load;

  @Option(names = "--format", description = "${COMPLETION-CANDIDATES}. Default: text.")
  private Report format = Report.TEXT;

  @Option(
      names = "--fix",
      description = "Make the fixes that are known to be safe, and report what is left.")
  private boolean fix;

  @Option(
      names = {"-q", "--quiet"},
      description = "Count notes, but do not show them.")
  private boolean quiet;

  @Option(
      names = "--strict",
      description = "Exit with 1 if there is a warning, and not only if there is an error.")
  private boolean strict;

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description =
          "A baseline: a file of errors and warnings that you have accepted for now."
              + " They are not reported.")
  private @Nullable Path baseline;

  @Option(
      names = "--update-baseline",
      description = "Accept all current errors and warnings, by writing them to the baseline.")
  private boolean updateBaseline;

  @Override
  public Integer call() throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    Nodes nodes = load.nodes();
    boolean refused = Verdicts.list(nodes, format == Report.TEXT ? out : err);
    if (load.hasNodes() && !arguments.hasPaths()) {
      return refused ? ExitCode.FAILED : ExitCode.FINE;
    }
    if (baseline != null) {
      load.settings().baseline(baseline);
    }
    Review review = Review.of(arguments.paths(), load.settings(), nodes, fix, updateBaseline);
    if (updateBaseline && review.baselines().isEmpty()) {
      throw new WrongCall(
          "--update-baseline needs a file: give --baseline FILE, or \"baseline\" in the settings");
    }
    List<Reported> findings = review.findings();
    List<Reported> shown =
        findings.stream().filter(each -> !quiet || each.severity() != Severity.NOTE).toList();
    format.write(shown, spellings(), format == Report.TEXT && Ansi.AUTO.enabled(), out);
    out.flush();
    if (format == Report.TEXT || review.files() == 0) {
      review.detectedBtcpp().map(CheckCommand::describe).ifPresent(err::println);
      err.println(summary(review));
    }
    if (PathArguments.reportFailures(review.failures(), err)) {
      return ExitCode.WRONG_CALL;
    }
    Severity mildest = strict ? Severity.WARNING : Severity.ERROR;
    boolean failed = findings.stream().anyMatch(each -> each.severity().compareTo(mildest) <= 0);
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

  private static String describe(InstalledLibraries.Evidence btcpp) {
    return "Checked for BehaviorTree.CPP %s, because %s. --btcpp names another version."
        .formatted(btcpp.value(), btcpp.source());
  }

  private String summary(Review review) {
    if (review.files() == 0) {
      return "Found no behavior-tree file to check.";
    }
    List<Reported> findings = review.findings();
    int fixed = review.fixed();
    String counts =
        Stream.of(Severity.values())
            .map(
                severity ->
                    PathArguments.count(
                        findings.stream().filter(each -> each.severity() == severity).count(),
                        severity.toString()))
            .collect(Collectors.joining(", "));
    long fixable = findings.stream().filter(each -> !each.finding().edits().isEmpty()).count();
    return ("Checked " + PathArguments.count(review.files(), "file") + ": " + counts + ".")
        + (fixed > 0 ? " Fixed " + fixed + "." : "")
        + (fixed == 0 && fixable > 0 ? " --fix can correct " + fixable + "." : "")
        + summary(review.baselines());
  }

  private String summary(Baselines baselines) {
    String mended =
        updateBaseline
            ? " It has dropped %s that no longer occurred."
            : " --update-baseline would drop %s that no longer occurred.";
    return (baselines.isEmpty()
            ? ""
            : " The baseline accepts " + PathArguments.count(baselines.excused(), "finding") + ".")
        + (baselines.mended() > 0 ? mended.formatted(baselines.mended()) : "");
  }
}
