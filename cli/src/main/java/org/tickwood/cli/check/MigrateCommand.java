package org.tickwood.cli.check;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.tickwood.Nodes;
import org.tickwood.cli.ExitCode;
import org.tickwood.cli.Main;
import org.tickwood.cli.WrongCall;
import org.tickwood.model.NodeModel;
import org.tickwood.plan.Catalog;
import org.tickwood.plan.Vocabulary;
import org.tickwood.source.Finding;
import org.tickwood.source.FindingText;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.xml.Migration;
import org.tickwood.xml.XmlFile;
import org.tickwood.xml.XmlRules;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code tickwood migrate}. */
@Command(
    name = "migrate",
    description = "Rewrite format 3 as format 4, keeping comments and layout.",
    footerHeading = Main.EXAMPLES,
    footer = {"  tickwood migrate old.xml > new.xml", "  tickwood migrate --write src/"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class MigrateCommand implements Callable<Integer> {
  private final Vocabulary vocabulary = new Nodes().vocabulary();

  @Spec private CommandSpec spec;
  @Mixin private Project project;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "A file with node models, which tell the output ports. May be repeated.")
  private List<Path> modelFiles = new ArrayList<>();

  @Option(names = "--write", description = "Replace the files. Without it, print the one file.")
  private boolean write;

  @Override
  public Integer call() throws IOException {
    Workspace workspace = project.open(project.settings(), modelFiles);
    if (!write && workspace.files().size() != 1) {
      String found = Project.count(workspace.files().size(), "file");
      throw new WrongCall("found " + found + ": name one to print, or add --write");
    }
    PrintWriter err = spec.commandLine().getErr();
    boolean failed = false;
    int changed = 0;
    for (Document file : workspace.files()) {
      List<Finding> damage =
          file.findings().stream().filter(finding -> spoils(finding, file)).toList();
      if (!damage.isEmpty()) {
        damage.forEach(finding -> err.println(FindingText.render(finding, Mode.DEFAULT)));
        failed = true;
        continue;
      }
      Migration migration = migrate(file, workspace);
      migration.findings().forEach(caveat -> err.println(FindingText.render(caveat, Mode.DEFAULT)));
      if (!write) {
        spec.commandLine().getOut().print(XmlFile.asUtf8(migration.text()));
      } else if (migration.changesText()) {
        XmlFile.replace(file.source(), migration.text());
        changed++;
      }
    }
    if (write) {
      err.println(
          "Migrated " + changed + " of " + Project.count(workspace.files().size(), "file") + ".");
    }
    if (Project.reportFailures(workspace, err)) {
      return ExitCode.WRONG_CALL;
    }
    return failed ? ExitCode.FAILED : ExitCode.FINE;
  }

  /** Whether some of the file's text was not understood, so that rewriting could lose it. */
  private static boolean spoils(Finding finding, Document file) {
    return finding.span().file().equals(file.source().name())
        && Set.of(XmlRules.SYNTAX, XmlRules.ENCODING, RuleInfo.LIMIT).contains(finding.rule());
  }

  private Migration migrate(Document file, Workspace workspace) {
    Map<String, NodeModel> models = new HashMap<>();
    for (Tree tree : workspace.treesOf(file)) {
      workspace.around(tree, file).models().forEach(models::putIfAbsent);
    }
    Catalog catalog = new Catalog(file.withModels(models), vocabulary);
    return Migration.of(file.source(), catalog::model);
  }
}
