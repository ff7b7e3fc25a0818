package org.tickwood.monitor.trace;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a trace says about its tree, so that it can be shown without the tree's files. Nodes are
 * named by uid, from 1, and 0 stands for none. Keys are named by their place in {@code keys}.
 *
 * @param title the main tree's ID
 * @param origin the file or the address that the tree came from
 * @param changesOnly true if the source reports changes of status, not ticks and visits
 * @param nodes depth first
 * @param watches missing from the first release's traces
 * @param assertions only on a page that was made from the tree's file
 * @param otherTrees the file's other trees, on a page of a file that has not run
 */
public record Outline(
    String title,
    String origin,
    boolean changesOnly,
    List<Node> nodes,
    List<String> keys,
    List<Problem> findings,
    List<Conflict> conflicts,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<Watch> watches,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<Assertion> assertions,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<OtherTree> otherTrees) {

  /**
   * One node of the expanded tree.
   *
   * @param category Action, Condition, Control, Decorator or SubTree
   * @param kind a condition's kind; empty if it has none
   * @param place its file and line; empty if it was not read from a file
   * @param attributes all but the ID and the name
   * @param ports those that are written down or lead to a key; missing from the first release's
   *     traces
   * @param claims what an action commands; missing from traces of version 1
   */
  public record Node(
      int parent,
      String id,
      String name,
      String category,
      String kind,
      List<String> habits,
      String place,
      Map<String, String> attributes,
      List<Integer> reads,
      List<Integer> writes,
      @JsonSetter(nulls = Nulls.AS_EMPTY) List<Port> ports,
      @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> claims) {

    /** As messages name it: {@code Spin}, or {@code Spin 'turn'}. */
    public String label() {
      return name.equals(id) ? id : id + " '" + name + "'";
    }
  }

  /**
   * One port of one node. A large tree has thousands, so each is written as an array of three.
   *
   * @param direction in, out or inout; empty if no model declares the port
   * @param key the key that it leads to, after remapping; -1 if there is none
   */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  public record Port(String name, String direction, int key) {}

  /**
   * A finding.
   *
   * @param nodes every use of the node that it is about; none if it is about a file or a model
   * @param run the one that it rests on, if there is one
   */
  public record Problem(
      String rule,
      String severity,
      String message,
      String suggestion,
      String place,
      List<Integer> nodes,
      @JsonSetter(nulls = Nulls.SET) @Nullable Run run) {}

  /**
   * A statement about all runs, and what has been decided about it.
   *
   * @param verdict holds, violated or undecided
   * @param summary the verdict in words, such as "is violated by a run of 2 ticks"
   * @param nodes those that it names
   * @param run the one that violates or shows it, if there is one
   */
  public record Assertion(
      String text,
      String place,
      String verdict,
      String summary,
      List<Integer> nodes,
      @JsonSetter(nulls = Nulls.SET) @Nullable Run run) {}

  /**
   * A run that the prover has found.
   *
   * @param records its ticks in the trace format, as Base64; empty if there was no room for them
   * @param repeatsFrom the tick to which an endless run goes back after its last; else 0
   * @param sketch true if it has no times and no values, and a subtree that does not matter answers
   *     as a whole. False if the engine has played it.
   * @param culprit the node at which it goes wrong; 0 if there is no single one
   */
  public record Run(String records, int repeatsFrom, boolean sketch, int culprit) {}

  /**
   * A tree that the reader can choose in place of this one.
   *
   * @param outline null if there was no room for it
   */
  public record OtherTree(String id, @JsonSetter(nulls = Nulls.SET) @Nullable Outline outline) {}

  /**
   * A key that the children of a Parallel share.
   *
   * @param isolation snapshot, ordered, or empty if nothing resolves the conflict
   * @param merge the name of the merge function, if there is one
   */
  public record Conflict(
      int parallel,
      int key,
      String isolation,
      String merge,
      List<Integer> writers,
      List<Integer> readers) {}

  /**
   * What a safety or live condition guards.
   *
   * @param work the tops of the subtrees whose actions it guards
   * @param reactions the tops of those that its other result leads to
   * @param proved whether it watches that work in every run
   */
  public record Watch(int condition, List<Integer> work, List<Integer> reactions, boolean proved) {}

  public Node node(int uid) {
    return nodes.get(uid - 1);
  }

  public Outline withAssertions(List<Assertion> assertions) {
    return new Outline(
        title,
        origin,
        changesOnly,
        nodes,
        keys,
        findings,
        conflicts,
        watches,
        assertions,
        otherTrees);
  }

  public Outline withOtherTrees(List<OtherTree> otherTrees) {
    return new Outline(
        title,
        origin,
        changesOnly,
        nodes,
        keys,
        findings,
        conflicts,
        watches,
        assertions,
        otherTrees);
  }

  /** Whether the two have the same types of node in the same places. */
  public boolean hasShapeOf(Outline other) {
    return nodes.size() == other.nodes.size()
        && IntStream.rangeClosed(1, nodes.size())
            .allMatch(
                uid ->
                    node(uid).parent == other.node(uid).parent
                        && node(uid).id.equals(other.node(uid).id));
  }
}
