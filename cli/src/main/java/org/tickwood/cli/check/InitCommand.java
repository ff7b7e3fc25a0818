package org.tickwood.cli.check;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.tickwood.Nodes;
import org.tickwood.cli.ExitCode;
import org.tickwood.cli.Main;
import org.tickwood.cli.WrongCall;
import org.tickwood.text.AtomicFile;
import org.tickwood.workspace.Settings;
import org.tickwood.workspace.SettingsFinder;
import org.tickwood.workspace.setup.FirstSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tickwood init}. */
@Command(
    name = "init",
    description = {
      "Write a first .tickwood.json with the settings of a project.",
      "",
      "The settings are worked out from the project's files. Guesses are written as"
          + " comments, for you to confirm."
    },
    footerHeading = Main.EXAMPLES,
    footer = {"  tickwood init", "  tickwood init --print src"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class InitCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "FOLDER",
      arity = "0..1",
      description = "The top of the project. Default: the current folder.")
  private Path folder = Path.of(".");

  @Option(names = "--print", description = "Print the settings, and write no file.")
  private boolean print;

  @Override
  public Integer call() throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new WrongCall("'" + folder + "' is not a folder");
    }
    Path file = folder.resolve(Settings.FILE_NAME).normalize();
    if (!print && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new WrongCall(
          file + " exists already; 'tickwood init --print' shows what would be written");
    }
    FirstSettings settings = FirstSettings.of(folder, new SettingsFinder(), new Nodes());
    PrintWriter out = spec.commandLine().getOut();
    if (print) {
      out.print(settings.text());
    } else {
      AtomicFile.write(
          file, stream -> stream.write(settings.text().getBytes(StandardCharsets.UTF_8)));
      out.printf(
          "Wrote %s for %s. Its comments hold %s for you to review. Next, run: tickwood"
              + " check %s%n",
          file,
          PathArguments.count(settings.files(), "file"),
          PathArguments.count(settings.proposals(), "proposal"),
          folder);
    }
    out.flush();
    return ExitCode.FINE;
  }
}
