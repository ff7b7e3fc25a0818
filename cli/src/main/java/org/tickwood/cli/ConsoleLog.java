package org.tickwood.cli;

import java.util.Locale;
import java.util.logging.ConsoleHandler;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.tickwood.text.FindingText;

/**
 * Prints what is logged as plain lines on standard error. Java makes one of these when something is
 * first logged, so a call that logs nothing does not pay for starting its logging.
 */
public final class ConsoleLog {
  private static final String SETUP = "java.util.logging.config.class";

  public ConsoleLog() {
    LogManager.getLogManager().reset();
  }

  /** A user who has set up Java's logging keeps that. */
  static void install() {
    if (System.getProperty(SETUP) == null
        && System.getProperty("java.util.logging.config.file") == null
        && System.getProperty("java.util.logging.manager") == null) {
      System.setProperty(SETUP, ConsoleLog.class.getName());
      System.setProperty("java.util.logging.manager", Manager.class.getName());
    }
  }

  /** Java resets its logging at Ctrl-C, which is just when an action may turn out to be stuck. */
  public static final class Manager extends LogManager {
    @Override
    public void reset() {
      super.reset();
      Handler console = new ConsoleHandler();
      console.setFormatter(new PlainLine());
      Logger.getLogger("").addHandler(console);
    }
  }

  private static final class PlainLine extends Formatter {
    @Override
    public String format(LogRecord logged) {
      String level = logged.getLevel().getName().toLowerCase(Locale.ROOT);
      String cause = logged.getThrown() == null ? "" : ": " + logged.getThrown();
      return FindingText.printable(level + ": " + formatMessage(logged) + cause)
          + System.lineSeparator();
    }
  }
}
