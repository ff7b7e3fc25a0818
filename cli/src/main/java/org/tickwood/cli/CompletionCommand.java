package org.tickwood.cli;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "completion",
    description = "Print a completion script for Bash and Zsh.",
    footerHeading = Main.EXAMPLES,
    footer = "  source <(tickwood completion)")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class CompletionCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Override
  public void run() {
    CommandLine everything = Main.commandLine(Commands.NAMES);
    spec.commandLine().getOut().print(AutoComplete.bash(everything.getCommandName(), everything));
  }
}
