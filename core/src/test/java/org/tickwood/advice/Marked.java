package org.tickwood.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.check.Checker;
import org.tickwood.plan.Plan;
import org.tickwood.source.Edit;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Source;
import org.tickwood.text.Edits;
import org.tickwood.xml.XmlReader;

/**
 * A tree whose lines end in {@code <!-- warning: part of the message -->} where a rule is to find
 * something. A finding without a mark fails, and so does a mark without a finding.
 */
record Marked(RuleInfo rule, Mode mode) {
  private static final Pattern MARK = Pattern.compile("<!-- (error|warning|note): (.*?) -->");
  private static final String MODELS =
      """
      <root BTCPP_format="4"><TreeNodesModel>
        <Condition ID="IsClear"/>
        <Action ID="Work"/>
        <Action ID="Drive" _habits="long"/>
        <Action ID="MoveA"/>
        <Action ID="Locate"><output_port name="pose" type="Pose"/></Action>
        <Action ID="GoTo"><input_port name="pose" type="Pose"/></Action>
        <Action ID="Measure"><output_port name="value" type="double"/></Action>
        <Action ID="Count"><output_port name="value" type="int"/></Action>
        <Action ID="Turn"><input_port name="angle" type="double"/></Action>
        <Action ID="Say"><input_port name="text" type="std::string"/></Action>
        <Action ID="Dock"><input_port name="log" default="{log}"/></Action>
        <Action ID="Light"><input_port name="on" type="bool"/></Action>
      </TreeNodesModel></root>
      """;

  Marked(RuleInfo rule) {
    this(rule, Mode.COMPAT);
  }

  /** The nodes of the main tree, in a Sequence. What follows a line "--" is the tree Sub. */
  static String file(String nodes) {
    String[] trees = nodes.split("(?m)^--$", -1);
    return nodes.startsWith("<root")
        ? nodes
        : "<root BTCPP_format='4' main_tree_to_execute='Main'>"
            + tree("Main", trees[0])
            + (trees.length > 1 ? tree("Sub", trees[1]) : "")
            + "</root>";
  }

  private static String tree(String id, String nodes) {
    return "<BehaviorTree ID='" + id + "'><Sequence>" + nodes + "</Sequence></BehaviorTree>";
  }

  List<Finding> findings(String text) {
    Plan plan =
        new Loader(new Nodes())
            .library(XmlReader.read("models.xml", MODELS))
            .plan(XmlReader.read("tree.xml", text));
    assertThat(plan.nodes()).as("the tree, with " + plan.findings()).isNotEmpty();
    return Checker.all(plan, mode).stream().filter(finding -> finding.rule().equals(rule)).toList();
  }

  List<Finding> check(String nodes) {
    String text = file(nodes);
    List<Finding> findings = findings(text);
    Iterator<Finding> left = findings.iterator();
    Source source = new Source("tree.xml", text);
    for (Matcher mark = MARK.matcher(text); mark.find(); ) {
      assertThat(left).as("a finding for %s among %s", mark.group(), findings).hasNext();
      Finding finding = left.next();
      assertThat(finding.span().line()).as("%s", finding).isEqualTo(source.line(mark.start()));
      assertThat(finding.message() + " | " + finding.suggestion()).contains(mark.group(2));
      assertThat(finding.grade().severity(mode)).as("%s", finding).hasToString(mark.group(1));
    }
    assertThat(left).toIterable().as("findings without a mark").isEmpty();
    return findings;
  }

  /** The edits turn one tree into the other, in which nothing is left to find. */
  void mends(String before, String after) {
    List<Finding> findings = findings(file(before));
    List<Edit> edits = findings.stream().flatMap(finding -> finding.edits().stream()).toList();
    assertThat(Edits.apply(findings.get(0).span().source(), edits)).isEqualTo(file(after));
    assertThat(findings(file(after))).isEmpty();
  }

  void findsButDoesNotMend(String nodes) {
    assertThat(findings(file(nodes))).isNotEmpty().flatMap(Finding::edits).isEmpty();
  }

  static List<String> remarks(Finding finding) {
    return finding.remarks().stream().map(Finding.Remark::message).toList();
  }
}
