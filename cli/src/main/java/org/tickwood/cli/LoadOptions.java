package org.tickwood.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tickwood.source.Mode;
import picocli.CommandLine.Option;

/** The options of every command that reads trees. Use it as a {@code @Mixin}. */
public final class LoadOptions {
  @Option(
      names = "--compat",
      description = "Do as BehaviorTree.CPP does: refusals become findings.")
  private boolean compat;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "A file with node models or subtrees. May be repeated.")
  private List<Path> models = new ArrayList<>();

  public Mode mode() {
    return compat ? Mode.COMPAT : Mode.DEFAULT;
  }

  /** The files of {@code --model}, as given. */
  public List<Path> modelFiles() {
    return List.copyOf(models);
  }
}
