package org.tickwood.workspace.check;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tickwood.Nodes;
import org.tickwood.plan.Plan;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.version.BtcppVersion;
import org.tickwood.workspace.Settings;
import org.tickwood.workspace.SettingsFinder;
import org.tickwood.workspace.Workspace;

/**
 * What checking some files and folders has found.
 *
 * @param files how many were checked
 * @param fixed how many findings were mended, and so are not among these
 * @param failures what could not be opened inside the folders, or could not be written
 * @param detectedBtcpp the version that was taken from a {@code package.xml}, where none was named
 */
public record Review(
    int files,
    List<Reported> findings,
    int fixed,
    List<IOException> failures,
    Baselines baselines,
    Optional<InstalledLibraries.Evidence> detectedBtcpp) {
  /** One mend can uncover the next, and the bound ends two that undo each other. */
  private static final int MOST_FIX_ROUNDS = 5;

  /**
   * Checks the paths.
   *
   * @param fix whether to apply the safe edits, and give what is left
   * @param accept whether to store the errors and warnings in their projects' baselines
   */
  public static Review of(
      List<Path> paths, SettingsFinder finder, Nodes nodes, boolean fix, boolean accept)
      throws IOException {
    Workspace workspace = new Workspace(paths, finder);
    Optional<InstalledLibraries.Evidence> detected = detectBtcpp(workspace);
    if (detected.isPresent()) {
      // The version decides how the files are read.
      workspace =
          new Workspace(paths, finder.btcppByDefault(BtcppVersion.of(detected.get().value())));
    }
    Baselines baselines = new Baselines(accept);
    List<Reported> findings = check(workspace, nodes, baselines);
    Fixes fixes = new Fixes();
    int fixed = 0;
    for (int round = 0; fix && round < MOST_FIX_ROUNDS; round++) {
      int mended = fixes.apply(findings, workspace);
      if (mended == 0) {
        break;
      }
      fixed += mended;
      workspace = new Workspace(paths, finder);
      baselines = new Baselines(accept);
      findings = check(workspace, nodes, baselines);
    }
    baselines.dropMended(paths);
    if (accept) {
      baselines.write();
    }
    List<IOException> failures =
        Stream.concat(workspace.failures().stream(), fixes.failures().stream()).toList();
    return new Review(workspace.files().size(), findings, fixed, failures, baselines, detected);
  }

  private static Optional<InstalledLibraries.Evidence> detectBtcpp(Workspace workspace)
      throws IOException {
    boolean isNamed =
        workspace.files().stream()
            .allMatch(file -> workspace.projectOf(file).settings().versions().btcpp().isNamed());
    return isNamed ? Optional.empty() : new InstalledLibraries(workspace).btcppOfPackages();
  }

  /** Projects may share a file, whose finding then has the gravest severity that any gives it. */
  private static List<Reported> check(Workspace workspace, Nodes nodes, Baselines baselines)
      throws IOException {
    Map<List<Object>, Reported> all = new LinkedHashMap<>();
    for (Workspace.Project project : workspace.projects()) {
      for (Reported each : check(workspace, project, nodes, baselines)) {
        Path file = Workspace.place(each.span().source());
        all.merge(
            List.of(each.rule(), file, each.span().start(), each.finding().message()),
            each,
            BinaryOperator.minBy(Comparator.comparing(Reported::severity)));
      }
    }
    return all.values().stream().sorted(Reported.BY_PLACE).toList();
  }

  private static List<Reported> check(
      Workspace workspace, Workspace.Project project, Nodes nodes, Baselines baselines)
      throws IOException {
    Settings settings = project.settings();
    Mode mode = settings.mode();
    StaleModels stale = new StaleModels(project.sources().nodes());
    MissingTrees missing = new MissingTrees();
    TypedLiterals literals = new TypedLiterals();
    SourceEffects effects = new SourceEffects(project.sources().nodes());
    Consumer<Plan> learn = stale::learn;
    List<Finding> found =
        new ArrayList<>(
            Inspection.of(
                workspace,
                project,
                nodes,
                learn.andThen(missing::learn).andThen(literals::learn).andThen(effects::learn)));
    found.addAll(Drift.in(project));
    found.addAll(IdleDeclarations.in(project));
    project.sources().nodes().notes().stream()
        .filter(note -> workspace.covers(note.span()))
        .forEach(found::add);
    found = effects.byEffect(Silences.apply(effects.addTo(found), project.files()));
    // Before folding, so that a new case is not hidden among the accepted ones of its cause.
    found = effects.fold(baselines.filter(found, settings));
    return Repeats.fold(
            mode == Mode.COMPAT
                ? missing.fold(stale.fold(literals.fold(CrowdedParallels.fold(found))))
                : found,
            mode)
        .stream()
        .flatMap(
            finding ->
                settings.severityOf(finding).map(level -> new Reported(finding, level)).stream())
        .toList();
  }
}
