package org.tickwood.cli.models;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.tickwood.cli.ExitCode;
import org.tickwood.cli.Main;
import org.tickwood.cli.SettingsOptions;
import org.tickwood.cli.check.PathArguments;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.source.Severity;
import org.tickwood.text.FindingText;
import org.tickwood.workspace.cpp.SourceListing;
import org.tickwood.xml.XmlWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tickwood models}. */
@Command(
    name = "models",
    description = {
      "Print a <TreeNodesModel> for the nodes that C++ sources register.",
      "",
      "The sources are read, not compiled. Groot2 can open the output as its palette."
    },
    footerHeading = Main.EXAMPLES,
    footer = {"  tickwood models src > palette.xml", "  tickwood models --format json my_package"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class ModelsCommand implements Callable<Integer> {
  private enum Output {
    XML,
    JSON;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Spec private CommandSpec spec;
  @Mixin private SettingsOptions settings;

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A C++ file, or a folder to search for C++ files.")
  private List<Path> paths;

  @Option(names = "--format", description = "${COMPLETION-CANDIDATES}. Default: xml.")
  private Output format = Output.XML;

  @Override
  public Integer call() throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    SourceListing listing = SourceListing.of(paths, settings.finder());
    List<Finding> findings = new ArrayList<>(listing.findings());
    if (format == Output.JSON) {
      ModelLines.write(listing.entries(), out);
    } else {
      out.print(XmlWriter.write(List.of(), null, listing.palette(findings::add)));
    }
    out.flush();
    findings.forEach(finding -> err.println(FindingText.render(finding, Mode.DEFAULT)));
    if (listing.entries().isEmpty()) {
      err.println("Found no C++ that registers a node type.");
    }
    if (PathArguments.reportFailures(listing.failures(), err)) {
      return ExitCode.WRONG_CALL;
    }
    boolean failed =
        findings.stream().anyMatch(it -> it.grade().severity(Mode.DEFAULT) == Severity.ERROR);
    return failed ? ExitCode.FAILED : ExitCode.FINE;
  }
}
