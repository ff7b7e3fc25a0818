package org.tickwood.parallel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;

/** Writes a {@link Spec} as a file, with the children of each Parallel in a random order. */
final class SpecXml {
  private final Random order;
  private final boolean snapshots;
  private final StringBuilder subtrees = new StringBuilder();

  private SpecXml(Random order, boolean snapshots) {
    this.order = order;
    this.snapshots = snapshots;
  }

  static Document of(Spec root, long orderSeed, boolean snapshots) {
    SpecXml xml = new SpecXml(new Random(orderSeed), snapshots);
    String main = xml.write(root, 0);
    // A key that something watches has versions and counts, which a snapshot must carry along.
    String watcher =
        "<ForceSuccess><WasEntryUpdated entry='k" + (orderSeed & 3) + "'/></ForceSuccess>";
    return XmlReader.read(
        "random.xml",
        """
        <root BTCPP_format='4' main_tree_to_execute='Main'>
        <BehaviorTree ID='Main'><Sequence>%s%s</Sequence></BehaviorTree>
        %s</root>\
        """
            .formatted(watcher, main, xml.subtrees));
  }

  private String write(Spec node, int shift) {
    String in = name(node, node.in(), shift);
    String out = name(node, node.out(), shift);
    String haltOut = name(node, node.haltOut(), shift);
    String label = " name='" + node.id() + "'";
    return switch (node.sort()) {
      case WORK ->
          "<Work%s id='%d' in='{%s}'%s%s/>\n"
              .formatted(label, node.id(), in, port("out", out), port("halt_out", haltOut));
      case SCRIPT -> "<Script%s code='%s'/>\n".formatted(label, assignment(node, in, out));
      case SEQUENCE -> around("Sequence", "", node, shift);
      case GUARD ->
          "<ReactiveSequence><ScriptCondition%s code='%s &lt; %d'/>%s</ReactiveSequence>"
              .formatted(label, in, node.first(), write(node.children().get(0), shift));
      case TIMEOUT -> around("Timeout", " msec='" + node.first() + "'", node, shift);
      case HOOK ->
          around("Sequence", " _onHalted='" + assignment(node, in, haltOut) + "'", node, shift);
      case SUBTREE -> subtree(node, shift);
      case PARALLEL ->
          around(
              "Parallel",
              " success_count='%d' failure_count='%d'%s"
                  .formatted(node.first(), node.second(), snapshots ? isolation(node, shift) : ""),
              node,
              shift);
    };
  }

  private String around(String tag, String attributes, Spec node, int shift) {
    List<Spec> children = new ArrayList<>(node.children());
    if (node.sort() == Spec.Sort.PARALLEL) {
      Collections.shuffle(children, order);
    }
    return children.stream()
        .map(child -> write(child, shift))
        .collect(Collectors.joining("", "<" + tag + attributes + ">\n", "</" + tag + ">\n"));
  }

  private static String isolation(Spec parallel, int shift) {
    return IntStream.range(0, Spec.KEYS)
        .filter(parallel::merges)
        .mapToObj(key -> local(key, shift) + ":" + Spec.MERGES.get(key))
        .collect(Collectors.joining(";", " _isolation='snapshot' _merge='", "'"));
  }

  private String subtree(Spec node, int shift) {
    int inner = shift + node.first();
    String body = write(node.children().get(0), inner);
    subtrees.append("<BehaviorTree ID='T%d'>%s</BehaviorTree>\n".formatted(node.id(), body));
    String remaps =
        IntStream.range(0, Spec.KEYS)
            .mapToObj(key -> port(local(key, inner), local(key, shift)))
            .collect(Collectors.joining());
    return "<SubTree ID='T%d'%s/>\n"
        .formatted(node.id(), inner == shift ? " _autoremap='true'" : remaps);
  }

  private static String assignment(Spec node, String in, String out) {
    return (out.isEmpty() ? "" : out + " = ") + in + " + " + node.id();
  }

  private static String port(String port, String key) {
    return key.isEmpty() ? "" : " " + port + "='{" + key + "}'";
  }

  private static String name(Spec node, int key, int shift) {
    return key == Spec.NONE ? "" : node.id() % 4 == 0 ? "@k" + key : local(key, shift);
  }

  private static String local(int key, int shift) {
    return "k" + (key + shift) % Spec.KEYS;
  }
}
