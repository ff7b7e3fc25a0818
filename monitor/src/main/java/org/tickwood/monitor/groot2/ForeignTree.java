package org.tickwood.monitor.groot2;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tickwood.Loader;
import org.tickwood.check.Checker;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.nav2.Nav2Models;
import org.tickwood.plan.Plan;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.xml.XmlReader;

/**
 * The tree that a Groot2 server or a {@code .btlog} gives. It goes through the same planner and
 * checker as a file does, so the page shows a C++ robot's conflicts too.
 */
final class ForeignTree {
  private final Outline outline;
  private final Map<Integer, Integer> uids = new HashMap<>();
  private final Map<String, String> keyPrefixes = new LinkedHashMap<>();

  ForeignTree(String origin, byte[] xml, Loader loader) throws IOException {
    PlainXml plain = new PlainXml(xml);
    Plan plan = loader.plan(Nav2Models.addTo(XmlReader.read(origin, plain.text())));
    if (plan.nodes().size() != plain.uids().size()) {
      throw new IOException(
          "its tree cannot be read"
              + plan.findings().stream()
                  .findFirst()
                  .map(first -> ": " + first.message())
                  .orElse(""));
    }
    plain.uids().forEach(uid -> uids.put(uid, uids.size() + 1));
    for (int i = 0; i < plan.scopes().size(); i++) {
      keyPrefixes.put(plain.blackboards().get(i), i == 0 ? "" : plan.scopes().get(i).path() + "/");
    }
    // The tree does load. What would stop it comes of the export, which drops some attributes.
    List<Finding> findings =
        Checker.all(plan, Mode.COMPAT).stream()
            .filter(finding -> !finding.grade().stopsLoading(Mode.COMPAT))
            .toList();
    outline = Outliner.ofForeign(plan, findings);
  }

  Outline outline() {
    return outline;
  }

  /** The outline's uid for the sender's; 0 if there is no such node. */
  int uid(int theirs) {
    return uids.getOrDefault(theirs, 0);
  }

  /** For the sender's name of each blackboard, how the outline's names of its keys begin. */
  Map<String, String> keyPrefixes() {
    return keyPrefixes;
  }
}
