package org.tickwood;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Collects what the engine logs during a test, and keeps it off the console. */
public final class Warnings implements BeforeEachCallback, AfterEachCallback {
  private final Logger logger = Logger.getLogger("org.tickwood");
  private final List<String> logged = new CopyOnWriteArrayList<>();

  public List<String> all() {
    return logged;
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    logger.setFilter(
        line -> {
          logged.add(line.getMessage());
          return false;
        });
  }

  @Override
  public void afterEach(ExtensionContext context) {
    logger.setFilter(null);
  }
}
