package org.tickwood.version;

import org.tickwood.source.RuleInfo;

/** The libraries that the robot runs. Files mean what these take them to mean. */
public record Versions(BtcppVersion btcpp, Nav2Release nav2) {
  /** The newest of both, with each file's format taken from the file. */
  public static final Versions DEFAULT = new Versions(BtcppVersion.UNNAMED, Nav2Release.MAIN);

  /** Reading, planning and Nav2's models all find such things, so they share this rule. */
  public static final RuleInfo NOT_IN_VERSION =
      new RuleInfo(
          "not-in-version",
          "The tree uses a node, an attribute or a notation that the robot's version of"
              + " BehaviorTree.CPP (`--btcpp`) or Nav2 (`--nav2`) does not have, or reads"
              + " differently.");
}
