package org.tickwood.workspace.check;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tickwood.source.Finding;
import org.tickwood.workspace.Settings;
import org.tickwood.workspace.Workspace;

/** The baselines of one check. Several projects may share one. */
public final class Baselines {
  private final Map<Path, Baseline> byFile = new LinkedHashMap<>();
  private final boolean acceptsAll;
  private int mended;

  /**
   * @param acceptsAll whether they are being brought up to date
   */
  Baselines(boolean acceptsAll) {
    this.acceptsAll = acceptsAll;
  }

  /** The findings that the project's baseline, if it has one, does not excuse. */
  List<Finding> filter(List<Finding> findings, Settings settings) throws IOException {
    Path file = settings.baseline().orElse(null);
    if (file == null) {
      return findings;
    }
    Baseline baseline = byFile.get(Workspace.place(file));
    if (baseline == null) {
      baseline = new Baseline(file, acceptsAll);
      byFile.put(Workspace.place(file), baseline);
    }
    return baseline.filter(findings, settings);
  }

  void dropMended(List<Path> checked) {
    byFile.values().forEach(baseline -> mended += baseline.dropMended(checked));
  }

  void write() throws IOException {
    for (Baseline baseline : byFile.values()) {
      baseline.write();
    }
  }

  public boolean isEmpty() {
    return byFile.isEmpty();
  }

  /** How many findings they have kept out of the report. */
  public int excused() {
    return byFile.values().stream().mapToInt(Baseline::excused).sum();
  }

  /** How many of their entries for the checked paths no longer have a finding. */
  public int mended() {
    return mended;
  }
}
