package org.tickwood.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tickwood.Nodes;
import org.tickwood.source.Mode;
import org.tickwood.text.FindingText;
import org.tickwood.workspace.SettingsFinder;
import org.tickwood.workspace.TreeFile;
import org.tickwood.workspace.proof.Conclusion;
import org.tickwood.workspace.proof.FileProofs;
import org.tickwood.workspace.proof.TreeProofs;

/**
 * Proves assertions about a tree file in a test, with the test's own controls and decorators.
 *
 * <pre>{@code
 * Proofs.verify(nodes, Path.of("dock.xml"), "never running(Drive) && failed(IsClear)");
 * }</pre>
 */
public final class Proofs {
  private Proofs() {}

  /**
   * Decides these assertions and those in the file's comments, for each tree that no other calls.
   * The tree is loaded with the nearest {@code .tickwood.json}, and ticks are 100 ms apart.
   *
   * @throws AssertionError with the shortest run for each one that is violated; also if one is
   *     undecided or faulty, or if there is none
   * @throws org.tickwood.LoadException if the tree is refused
   */
  public static void verify(Nodes nodes, Path tree, String... assertions) {
    FileProofs proofs;
    try {
      proofs =
          FileProofs.of(
              TreeFile.open(tree, nodes, new SettingsFinder()),
              null,
              List.of(assertions),
              TreeProofs.USUAL_PERIOD);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
    List<String> failures = new ArrayList<>();
    proofs.faults().forEach(fault -> failures.add(FindingText.render(fault, Mode.DEFAULT)));
    for (Conclusion conclusion : proofs.conclusions()) {
      if (conclusion.verdict() != Conclusion.Verdict.HOLDS) {
        failures.add("'" + conclusion.assertion().text() + "' " + conclusion.summary());
        conclusion.story().forEach(tick -> failures.add("  " + tick));
      }
    }
    if (proofs.conclusions().isEmpty() && failures.isEmpty()) {
      failures.add(tree + " has no assertion, and none was given");
    }
    if (!failures.isEmpty()) {
      throw new AssertionError(String.join("\n", failures));
    }
  }
}
