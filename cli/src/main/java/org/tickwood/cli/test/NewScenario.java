package org.tickwood.cli.test;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.tickwood.Loader;
import org.tickwood.cli.LoadOptions;
import org.tickwood.cli.MainOption;
import org.tickwood.cli.OutputFile;
import org.tickwood.cli.WrongCall;
import org.tickwood.plan.Plan;
import org.tickwood.testkit.scenario.Skeleton;
import org.tickwood.text.AtomicFile;
import org.tickwood.workspace.SettingsFinder;
import org.tickwood.workspace.TreeFile;

/** Writes the file of {@code test --new}. It never replaces one. */
final class NewScenario {
  private NewScenario() {}

  static Path write(Path tree, List<String> named, LoadOptions load, MainOption main)
      throws IOException {
    TreeFile opened = load.open(tree);
    Path file = target(tree, named);
    Loader loader = main.choose(opened.loader());
    Plan plan = loader.plan(opened.document());
    if (plan.nodes().isEmpty()) {
      // This throws, and says why there is no tree.
      plan = loader.load(opened.document()).plan();
    }
    List<Path> models = new ArrayList<>(opened.settings().modelFiles());
    models.removeAll(new SettingsFinder().of(tree).modelFiles());
    OutputFile.prepare("--new", file);
    Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
    byte[] skeleton = Skeleton.of(plan, tree, models, folder).getBytes(StandardCharsets.UTF_8);
    AtomicFile.write(file, out -> out.write(skeleton));
    return file;
  }

  private static Path target(Path tree, List<String> named) {
    String stem = tree.getFileName().toString().replaceFirst("\\.[^.]*$", "");
    Path file =
        named.isEmpty() ? tree.resolveSibling(stem + ".scenario.json") : Path.of(named.get(0));
    if (named.size() > 1 || !file.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
      throw new WrongCall("--new takes one tree and, optionally, one .json file to write");
    }
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new WrongCall(
          file + " exists; name another file, as in: --new " + tree + " other.json");
    }
    return file;
  }
}
