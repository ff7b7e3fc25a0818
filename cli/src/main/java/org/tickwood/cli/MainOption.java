package org.tickwood.cli;

import org.jspecify.annotations.Nullable;
import org.tickwood.Loader;
import picocli.CommandLine.Option;

/** The option of the commands that work on one tree. Use it as a {@code @Mixin}. */
public final class MainOption {
  @Option(
      names = "--main",
      paramLabel = "ID",
      description = "The ID of the tree to use, if the file has several.")
  private @Nullable String main;

  public boolean isGiven() {
    return main != null;
  }

  public @Nullable String id() {
    return main;
  }

  public Loader choose(Loader loader) {
    return main == null ? loader : loader.main(main);
  }
}
