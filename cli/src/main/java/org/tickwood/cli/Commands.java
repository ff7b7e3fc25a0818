package org.tickwood.cli;

import java.util.List;
import org.tickwood.cli.check.CheckCommand;
import org.tickwood.cli.check.InitCommand;
import org.tickwood.cli.check.MigrateCommand;
import org.tickwood.cli.explain.ExplainCommand;
import org.tickwood.cli.models.ModelsCommand;
import org.tickwood.cli.optimize.OptimizeCommand;
import org.tickwood.cli.optimize.ProfileCommand;
import org.tickwood.cli.run.RunCommand;
import org.tickwood.cli.test.TestCommand;
import org.tickwood.cli.verify.VerifyCommand;
import org.tickwood.cli.view.ViewCommand;

/** The subcommands. They are built by name, so that a call pays for its own alone. */
final class Commands {
  /** In the order of the help page. */
  static final List<String> NAMES =
      List.of(
          // One a line.
          "run",
          "test",
          "check",
          "models",
          "verify",
          "explain",
          "profile",
          "optimize",
          "view",
          "migrate",
          "init",
          "completion");

  private Commands() {}

  static Object named(String name) {
    return switch (name) {
      case "run" -> new RunCommand();
      case "test" -> new TestCommand();
      case "check" -> new CheckCommand();
      case "models" -> new ModelsCommand();
      case "verify" -> new VerifyCommand();
      case "explain" -> new ExplainCommand();
      case "view" -> new ViewCommand();
      case "profile" -> new ProfileCommand();
      case "optimize" -> new OptimizeCommand();
      case "migrate" -> new MigrateCommand();
      case "init" -> new InitCommand();
      case "completion" -> new CompletionCommand();
      default -> throw new IllegalArgumentException("no command is named " + name);
    };
  }
}
