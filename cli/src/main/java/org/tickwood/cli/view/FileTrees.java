package org.tickwood.cli.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.Loader;
import org.tickwood.cli.AssertionOptions;
import org.tickwood.cli.WrongCall;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.plan.Plan;
import org.tickwood.workspace.TreeFile;
import org.tickwood.workspace.check.Repeats;
import org.tickwood.workspace.proof.FileProofs;

/** The trees of one file that can be shown: its main tree, and each one that no other calls. */
final class FileTrees {
  /** The nodes that a page's other trees may have together, so that it is quick to make. */
  private static final int ROOM = 3_000;

  private static final int MOST_NAMED = 10;

  private final TreeFile file;
  private final AssertionOptions assertions;
  private final List<String> ids;
  private final boolean isChosen;

  /**
   * Finds the trees.
   *
   * @param main the one that the user has asked for, which is then the only one
   */
  FileTrees(TreeFile file, @Nullable String main, AssertionOptions assertions) {
    this.file = file;
    this.assertions = assertions;
    String named = main != null ? main : file.document().main();
    List<String> uncalled = main != null ? List.of() : FileProofs.uncalledTrees(file.document());
    ids = Stream.concat(Stream.ofNullable(named), uncalled.stream()).distinct().toList();
    isChosen = named != null || ids.size() < 2;
  }

  /** The first tree with its assertions, and the others for the reader to choose from. */
  Outline forPage() {
    Outline first = new ProvedTree(file, firstPlan(), assertions).outline();
    List<Outline.OtherTree> others = new ArrayList<>();
    int room = ROOM;
    for (String id : ids.stream().skip(1).toList()) {
      Plan plan = room > 0 ? plan(id) : null;
      int size = plan == null ? 0 : plan.nodes().size();
      Outline outline =
          plan == null || size > room ? null : new ProvedTree(file, plan, assertions).outline();
      others.add(new Outline.OtherTree(id, outline));
      // To plan a tree that does not fit is a small part of the work of describing it.
      room -= outline == null ? size / 10 : size;
    }
    return first.withOtherTrees(others);
  }

  /** A diagram holds one tree, so the hint says how to get the others. */
  Outline forDiagram(Consumer<String> hint) {
    if (!isChosen) {
      throw new WrongCall(
          "%s has several trees and names none as the main one. Choose one with --main: %s"
              .formatted(file.document().source().name(), Repeats.some(ids, MOST_NAMED)));
    }
    Outline outline = Outliner.of(firstPlan(), file.mode());
    if (ids.size() > 1) {
      hint.accept(
          "This is the file's main tree, %s. To draw another, choose it with --main: %s"
              .formatted(ids.get(0), Repeats.some(ids.subList(1, ids.size()), MOST_NAMED)));
    }
    return outline;
  }

  /** Adds this file's assertions to the outline of a run. Null if that is of another tree. */
  @Nullable Outline addTo(Outline ran) {
    Plan plan = ids.contains(ran.title()) ? plan(ran.title()) : firstPlan();
    ProvedTree tree = new ProvedTree(file, plan, assertions);
    return tree.hasShapeOf(ran) ? tree.addTo(ran) : null;
  }

  private Plan firstPlan() {
    Loader loader = file.loader();
    Plan plan = ids.isEmpty() ? loader.plan(file.document()) : plan(ids.get(0));
    if (plan.nodes().isEmpty()) {
      // There is nothing to draw. Loading throws, with the reasons.
      loader.load(file.document());
    }
    return plan;
  }

  private Plan plan(String id) {
    return file.loader().main(id).plan(file.document());
  }
}
