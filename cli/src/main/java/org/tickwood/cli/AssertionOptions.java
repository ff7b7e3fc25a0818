package org.tickwood.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.tickwood.workspace.proof.TreeProofs;
import picocli.CommandLine.Option;

/** The options of the commands that decide assertions. Use it as a {@code @Mixin}. */
public final class AssertionOptions {
  private static final double LONGEST_PERIOD_MILLIS = 3_600_000;

  @Option(
      names = "--assert",
      paramLabel = "TEXT",
      description =
          "An assertion to check, in addition to those in the file's comments. May be repeated.")
  private List<String> texts = new ArrayList<>();

  @Option(
      names = "--period",
      paramLabel = "MS",
      description = "The time between two ticks in a proof, in milliseconds. Default: 100.")
  private double periodMillis = (double) TreeProofs.USUAL_PERIOD.toMillis();

  public List<String> texts() {
    return texts;
  }

  public Duration period() {
    if (!(periodMillis >= 1e-6 && periodMillis <= LONGEST_PERIOD_MILLIS)) {
      throw new WrongCall("--period takes a number of milliseconds above 0, and up to an hour");
    }
    return Duration.ofNanos(Math.round(periodMillis * 1e6));
  }
}
