package org.tickwood.cli.optimize;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.Patch;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.tickwood.cli.ExitCode;
import org.tickwood.cli.LoadOptions;
import org.tickwood.cli.Main;
import org.tickwood.optimize.Optimization;
import org.tickwood.optimize.Optimizer;
import org.tickwood.text.FindingText;
import org.tickwood.tree.Document;
import org.tickwood.workspace.Settings;
import org.tickwood.workspace.cpp.SourceModels;
import org.tickwood.xml.format.XmlFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints or writes what {@link Optimizer} makes of one file. */
@Command(
    name = "optimize",
    description = {
      "Rewrite a tree so that it evaluates fewer conditions.",
      "",
      "A condition with _kind=\"invariant\" (it stays SUCCESS once it has succeeded)"
          + " is moved out of its reactive node, and script conditions in a row are"
          + " joined. The result is plain XML that BehaviorTree.CPP runs."
    },
    footerHeading = Main.EXAMPLES,
    footer = {
      "  tickwood optimize --model palette.xml --diff patrol.xml",
      "  tickwood optimize --model palette.xml --write patrol.xml"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class OptimizeCommand implements Callable<Integer> {
  private static final int CONTEXT_LINES = 3;

  @Spec private CommandSpec spec;
  @Mixin private LoadOptions load;

  @Parameters(paramLabel = "TREE", description = "The tree file.")
  private Path tree;

  @Option(names = "--write", description = "Replace the file, instead of printing the result.")
  private boolean write;

  @Option(names = "--diff", description = "Print the changes as a unified diff.")
  private boolean diff;

  @Override
  public Integer call() throws IOException {
    Settings settings = load.settings().of(tree);
    Document file = settings.read(LoadOptions.requireTree(tree));
    List<Document> libraries = settings.libraries();
    SourceModels sources = settings.sourcesOf(file);
    Optimization result =
        new Optimizer(
                settings.vocabulary(load.nodes()),
                own -> settings.complete(sources.addTo(own, libraries), libraries))
            .optimize(file);
    PrintWriter err = spec.commandLine().getErr();
    if (!result.obstacles().isEmpty()) {
      result
          .obstacles()
          .forEach(finding -> err.println(FindingText.render(finding, settings.mode())));
      return ExitCode.FAILED;
    }
    String before = file.source().text();
    boolean changed = !result.text().equals(before);
    if (write && changed) {
      XmlFile.replace(file.source(), result.text());
    }
    PrintWriter out = spec.commandLine().getOut();
    if (diff) {
      unifiedDiff(before, result.text()).forEach(line -> out.print(line + "\n"));
    } else if (!write) {
      out.print(XmlFile.asUtf8(result.text()));
    }
    Stream.concat(result.savings().stream(), result.left().stream())
        .forEach(
            remark -> err.println(FindingText.printable(remark.span() + ": " + remark.message())));
    if (!changed) {
      err.println(FindingText.printable(tree + ": nothing to optimize"));
    }
    return ExitCode.FINE;
  }

  private List<String> unifiedDiff(String before, String after) {
    List<String> old = lines(before);
    Patch<String> patch = DiffUtils.diff(old, lines(after));
    return UnifiedDiffUtils.generateUnifiedDiff(
        tree.toString(), tree.toString(), old, patch, CONTEXT_LINES);
  }

  /** As {@code patch} sees them: a carriage return is part of its line. */
  private static List<String> lines(String text) {
    List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
    String last = lines.remove(lines.size() - 1);
    if (!last.isEmpty()) {
      lines.add(last + "\n\\ No newline at end of file");
    }
    return lines;
  }
}
