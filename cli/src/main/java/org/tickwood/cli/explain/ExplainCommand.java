package org.tickwood.cli.explain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.tickwood.check.Checker;
import org.tickwood.cli.ExitCode;
import org.tickwood.cli.LoadOptions;
import org.tickwood.cli.LoadWarnings;
import org.tickwood.cli.Main;
import org.tickwood.cli.MainOption;
import org.tickwood.plan.Plan;
import org.tickwood.prove.Prover;
import org.tickwood.source.Grade;
import org.tickwood.workspace.TreeFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints each section for one tree. A tree that would be refused is explained like any other. */
@Command(
    name = "explain",
    description = {
      "Show when each condition is evaluated, and which nodes use each key.",
      "",
      "It also shows which actions each safety condition guards, which keys the"
          + " children of each Parallel share, and whether the engine can skip ticks"
          + " while the tree waits."
    },
    footerHeading = Main.EXAMPLES,
    footer = {"  tickwood explain --model palette.xml dock.xml"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class ExplainCommand implements Callable<Integer> {
  /** In the order of the output. */
  private static final List<Section> SECTIONS =
      List.of(
          new ConditionSection(), //
          new ParallelSection(), //
          new KeySection(), //
          new SleepSection());

  @Spec private CommandSpec spec;
  @Mixin private LoadOptions load;
  @Mixin private MainOption main;

  @Parameters(paramLabel = "TREE", description = "The tree file.")
  private Path tree;

  @Override
  public Integer call() throws IOException {
    TreeFile file = load.open(tree);
    Plan plan = main.choose(file.loader()).plan(file.document());
    Prover prover = new Prover(plan, file.mode());
    new LoadWarnings(spec.commandLine()).print(Checker.atLoad(prover), file.mode());
    boolean isFatal = plan.findings().stream().anyMatch(finding -> finding.grade() == Grade.FATAL);
    if (!plan.nodes().isEmpty()) {
      Page page = new Page(plan, spec.commandLine().getOut());
      SECTIONS.forEach(section -> section.print(prover, page));
    }
    return !isFatal && !plan.nodes().isEmpty() ? ExitCode.FINE : ExitCode.FAILED;
  }
}
