package org.tickwood.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.tickwood.LoadException;
import org.tickwood.event.TickException;
import org.tickwood.testkit.scenario.ScenarioException;
import org.tickwood.text.FindingText;
import org.tickwood.text.Nearest;
import org.tickwood.workspace.SettingsException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns what a command throws into a message and an exit code. */
public final class Failures {
  private static final String DEBUG = "TICKWOOD_DEBUG";

  private Failures() {}

  public static int report(Throwable failure, PrintWriter err) {
    if (System.getenv(DEBUG) != null) {
      failure.printStackTrace(err);
    }
    if (failure instanceof ParameterException wrong) {
      CommandLine command = wrong.getCommandLine();
      say(String.valueOf(wrong.getMessage()), err);
      if (wrong instanceof UnmatchedArgumentException unknown
          && !unknown.getUnmatched().isEmpty()) {
        List<String> words = new ArrayList<>(command.getSubcommands().keySet());
        words.addAll(command.getCommandSpec().optionsMap().keySet());
        Nearest.to(unknown.getUnmatched().get(0), words)
            .ifPresent(word -> err.println("Did you mean '" + word + "'?"));
      }
      err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
      return ExitCode.WRONG_CALL;
    }
    if (failure instanceof WrongCall || failure instanceof SettingsException) {
      say(String.valueOf(failure.getMessage()), err);
      return ExitCode.WRONG_CALL;
    }
    if (failure instanceof LoadException
        || failure instanceof ScenarioException
        || failure instanceof TickException) {
      String.valueOf(failure.getMessage())
          .lines()
          .map(FindingText::printable)
          .forEach(err::println);
      for (Throwable whileHalting : failure.getSuppressed()) {
        say("while halting: " + whileHalting.getMessage(), err);
      }
      return ExitCode.FAILED;
    }
    Throwable cause = failure instanceof UncheckedIOException ? failure.getCause() : failure;
    if (cause instanceof IOException unreadable) {
      say(describe(unreadable), err);
      return ExitCode.WRONG_CALL;
    }
    if (failure instanceof OutOfMemoryError) {
      say("out of memory; give Java more, as in JAVA_TOOL_OPTIONS=-Xmx4g", err);
    } else {
      say("internal error: " + failure + "; set " + DEBUG + "=1 to see where", err);
    }
    return ExitCode.FAILED;
  }

  /** What {@link #report} would print. */
  public static String message(Throwable failure) {
    StringWriter message = new StringWriter();
    report(failure, new PrintWriter(message));
    return message.toString();
  }

  /** The JDK's own message for the two commonest failures is the bare path. */
  static String describe(IOException failure) {
    if (failure instanceof FileSystemException path && path.getReason() == null) {
      if (failure instanceof NoSuchFileException) {
        return path.getFile() + ": no such file or folder";
      }
      return failure instanceof AccessDeniedException
          ? path.getFile() + ": permission denied"
          : path.getFile() + ": cannot be used (" + failure.getClass().getSimpleName() + ")";
    }
    return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
  }

  private static void say(String message, PrintWriter err) {
    err.println("tickwood: " + FindingText.printable(message));
  }
}
