package org.tickwood.cli.check;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.tickwood.Nodes;
import org.tickwood.cli.ExitCode;
import org.tickwood.cli.Main;
import org.tickwood.cli.SettingsOptions;
import org.tickwood.cli.WrongCall;
import org.tickwood.model.NodeModel;
import org.tickwood.plan.internal.Catalog;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.text.FindingText;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;
import org.tickwood.workspace.Workspace;
import org.tickwood.workspace.check.Repeats;
import org.tickwood.xml.format.Migration;
import org.tickwood.xml.format.XmlFile;
import org.tickwood.xml.format.XmlRules;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code tickwood migrate}. */
@Command(
    name = "migrate",
    description = {
      "Rewrite trees of BehaviorTree.CPP 3 for version 4.",
      "",
      "Comments and layout are kept. A file whose meaning would change is reported,"
          + " and left as it is."
    },
    footerHeading = Main.EXAMPLES,
    footer = {"  tickwood migrate old.xml > new.xml", "  tickwood migrate --write src/"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class MigrateCommand implements Callable<Integer> {
  private static final int MOST_NAMED = 12;

  @Spec private CommandSpec spec;
  @Mixin private PathArguments arguments;
  @Mixin private SettingsOptions settings;

  @Option(
      names = "--write",
      description =
          "Rewrite the files in place. Without it, the result for a single file is printed.")
  private boolean write;

  @Option(
      names = "--force",
      description = "Migrate a file even if it will behave differently in format 4.")
  private boolean force;

  @Override
  public Integer call() throws IOException {
    Workspace workspace = new Workspace(arguments.paths(), settings.finder());
    if (!write && workspace.files().size() != 1) {
      String found = PathArguments.count(workspace.files().size(), "file");
      throw new WrongCall("found " + found + ": name one to print, or add --write");
    }
    PrintWriter err = spec.commandLine().getErr();
    boolean failed = false;
    int changed = 0;
    List<IOException> failures = new ArrayList<>(workspace.failures());
    Includes includes = new Includes(workspace);
    IdentityHashMap<Document, Catalog> catalogs = new IdentityHashMap<>();
    for (Document file : workspace.files()) {
      Catalog catalog = catalog(file, workspace);
      catalogs.put(file, catalog);
      if (!force && includes.migrate(file, catalog).changesMeaning()) {
        includes.leaveOut(file);
      }
    }
    for (Document file : workspace.files()) {
      List<Finding> damage =
          file.findings().stream().filter(finding -> spoils(finding, file)).toList();
      if (!damage.isEmpty()) {
        damage.forEach(finding -> err.println(FindingText.render(finding, Mode.DEFAULT)));
        failed = true;
        continue;
      }
      Catalog catalog = Objects.requireNonNull(catalogs.get(file));
      Migration migration = includes.migrate(file, catalog);
      if (!force && migration.changesMeaning()) {
        migration.findings().forEach(risk -> err.println(FindingText.render(risk, Mode.DEFAULT)));
        err.println(
            file.source().name()
                + " is not migrated, since its meaning would change. Fix that, or add --force.");
        failed = true;
        continue;
      }
      List<Finding> harm =
          includes.harmOf(migration, file, catalog, write ? Grade.FATAL : Grade.WARNING);
      harm.forEach(finding -> err.println(FindingText.render(finding, Mode.DEFAULT)));
      if (write && !harm.isEmpty()) {
        failed = true;
        continue;
      }
      Stream.concat(migration.findings().stream(), unknownOutputs(file, catalog).stream())
          .map(caveat -> caveat.graded(Grade.WARNING))
          .forEach(caveat -> err.println(FindingText.render(caveat, Mode.DEFAULT)));
      if (!write) {
        spec.commandLine().getOut().print(XmlFile.asUtf8(migration.text()));
      } else if (migration.changesText()) {
        try {
          XmlFile.replace(file.source(), migration.text());
          changed++;
        } catch (IOException unwritable) {
          failures.add(unwritable);
        }
      }
    }
    if (write) {
      err.println(
          "Migrated "
              + changed
              + " of "
              + PathArguments.count(workspace.files().size(), "file")
              + ".");
    }
    if (PathArguments.reportFailures(failures, err)) {
      return ExitCode.WRONG_CALL;
    }
    return failed ? ExitCode.FAILED : ExitCode.FINE;
  }

  /** Whether some of the file's text was not understood, so that rewriting could lose it. */
  private static boolean spoils(Finding finding, Document file) {
    return finding.span().file().equals(file.source().name())
        && Set.of(XmlRules.SYNTAX, XmlRules.ENCODING, RuleInfo.LIMIT).contains(finding.rule());
  }

  private static Catalog catalog(Document file, Workspace workspace) {
    Map<String, NodeModel> models = new HashMap<>();
    for (Tree tree : workspace.treesOf(file)) {
      workspace.around(tree, file).models().forEach(models::putIfAbsent);
    }
    return new Catalog(file.withModels(models), new Nodes().vocabulary());
  }

  /** Once the file is in format 4, no later model can tell a bare key from a literal. */
  private static Optional<Finding> unknownOutputs(Document file, Catalog catalog) {
    List<TreeNode> nodes =
        file.trees().values().stream()
            .filter(tree -> tree.isFormat3() && Workspace.isOwn(tree, file))
            .flatMap(tree -> tree.nodes().stream())
            .filter(node -> !node.isSubTree() && catalog.model(node.id()) == null)
            .filter(node -> node.attributes().stream().anyMatch(MigrateCommand::mayBeBareKey))
            .toList();
    String ids = Repeats.some(nodes.stream().map(TreeNode::id).distinct().toList(), MOST_NAMED);
    String message =
        "no model says which ports of "
            + ids
            + " are outputs, so their keys were not put in the braces that format 4 needs";
    return nodes.stream()
        .findFirst()
        .map(
            first ->
                XmlRules.OLD_FORMAT
                    .at(first.span(), Grade.WARNING, message)
                    .suggesting("pass the palette with --model, or write each such port as {key}"));
  }

  private static boolean mayBeBareKey(Attribute attribute) {
    return !attribute.name().equals("name")
        && !attribute.name().startsWith("_")
        && attribute.value().matches("(?!(true|false)$)[A-Za-z_]\\w*");
  }
}
