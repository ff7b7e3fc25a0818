package org.tickwood.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * The entry point.
 *
 * <p>A subcommand writes to its {@code CommandLine}'s {@code getOut()} and {@code getErr()}, which
 * are UTF-8, and returns an {@link ExitCode}. It may let a {@link WrongCall} or an {@link
 * IOException} escape. Standard output is buffered until the command ends or flushes it.
 */
@Command(
    name = "tickwood",
    description = "Runs, tests and checks behavior trees in BehaviorTree.CPP's XML.",
    synopsisSubcommandLabel = "COMMAND",
    versionProvider = Main.Version.class,
    commandListHeading = "%nCommands:%n",
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:Success.",
      "1:An error was found, a test failed, or the tree failed.",
      "2:The command line is wrong, or a file cannot be read."
    },
    footerHeading = Main.EXAMPLES,
    footer = {
      "  tickwood run examples/patrol.xml",
      "  tickwood check --compat src/",
      "  tickwood test --help"
    })
public final class Main {
  /** The heading for a command's {@code footer}, which holds its examples. */
  public static final String EXAMPLES = "%nExamples:%n";

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Main() {}

  public static void main(String[] arguments) {
    ConsoleLog.install();
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.exit(run(out, err, arguments));
  }

  /** Runs one call within this process, and returns its exit code. */
  public static int run(PrintWriter out, PrintWriter err, String... arguments) {
    boolean named = arguments.length > 0 && Commands.NAMES.contains(arguments[0]);
    CommandLine tickwood = commandLine(named ? List.of(arguments[0]) : Commands.NAMES);
    tickwood.setOut(out).setErr(err);
    tickwood.setParameterExceptionHandler((failure, given) -> Failures.report(failure, err));
    tickwood.setExecutionExceptionHandler(
        (failure, command, parsed) -> {
          out.flush();
          return Failures.report(failure, err);
        });
    try {
      if (arguments.length == 0) {
        tickwood.usage(err);
        return ExitCode.WRONG_CALL;
      }
      // Java would take it for the current folder, and an unset shell variable is the usual cause.
      if (List.of(arguments).contains("")) {
        throw new WrongCall("an argument is empty; the current folder is '.'");
      }
      int exitCode = tickwood.execute(arguments);
      if (exitCode == ExitCode.FINE && out.checkError()) {
        throw new IOException("standard output could not be written in full");
      }
      return exitCode;
    } catch (WrongCall | IOException | VirtualMachineError | LinkageError failure) {
      return Failures.report(failure, err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  static CommandLine commandLine(List<String> commands) {
    // Left on, picocli loads java.sql and java.time for converters that no option has.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.setProperty("picocli.disable.closures", "true");
    CommandLine tickwood = new CommandLine(new Main());
    for (String name : commands) {
      tickwood.addSubcommand(name, Commands.named(name));
    }
    // A path may begin with @, so it never names a file of arguments.
    return tickwood.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
  }

  /** The version in the jar's manifest. */
  public static String version() {
    return Objects.requireNonNullElse(
        Main.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"tickwood " + version()};
    }
  }
}
