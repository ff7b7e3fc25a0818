package org.tickwood.evaluation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.check.Checker;
import org.tickwood.plan.Plan;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;

/** Writes XML from a short notation: {@code Sequence(Safe[_skipIf='x'], Work)}. */
final class Sketch {
  private static final Pattern PART = Pattern.compile("(\\w+)(?:\\[([^]]*)])?(\\()?|\\)");

  private static final String MODELS =
      """
      <TreeNodesModel>
        <Condition ID="Safe" _kind="safety" _habits="safe_on_success"><input_port name="of"/></Condition>
        <Condition ID="Stop" _kind="safety" _habits="safe_on_failure"/>
        <Condition ID="Either" _kind="safety"/>
        <Condition ID="Live" _kind="live"/>
        <Condition ID="Late" _kind="timed"/>
        <Condition ID="Plain"><input_port name="of"/></Condition>
        <Condition ID="Other"/>
        <Condition ID="Pure" _kind="pure"><input_port name="of" type="int"/></Condition>
        <Condition ID="Fixed" _kind="invariant"><input_port name="of"/></Condition>
        <Condition ID="Loaded" _kind="invariant"/>
        <Condition ID="Changed" _habits="remembers"/>
        <Condition ID="Counts" _allow_effects="it counts"/>
        <Action ID="Work"/>
        <Action ID="Brake"/>
        <Action ID="Drive" _habits="long"/>
        <Action ID="Dock" _habits="long"/>
        <Action ID="Log" _habits="instant"/>
        <Control ID="Custom"/>
        <Decorator ID="Wrapper"/>
        <Control ID="Vigilant" _habits="advances_on_success;reactive;instant"/>
        <Control ID="Moody" _habits="advances_on_success;reactive;instant;gates"/>
      </TreeNodesModel>
      """;

  private Sketch() {}

  /** One tag a line, indented by depth. */
  static String xml(String sketch) {
    StringBuilder xml = new StringBuilder();
    Deque<String> open = new ArrayDeque<>();
    for (Matcher part = PART.matcher(sketch); part.find(); ) {
      String id = part.group(1);
      if (id == null) {
        xml.append("  ".repeat(open.size() - 1)).append("</").append(open.pop()).append(">\n");
        continue;
      }
      xml.append("  ".repeat(open.size())).append('<').append(id);
      xml.append(part.group(2) == null ? "" : " " + part.group(2).replace('\'', '"'));
      xml.append(part.group(3) == null ? "/>\n" : ">\n");
      if (part.group(3) != null) {
        open.push(id);
      }
    }
    return xml.toString();
  }

  /** A whole file without models. What follows a {@code #} is the tree {@code Sub}. */
  static String file(String sketch) {
    String[] trees = sketch.split("#", -1);
    return "<root BTCPP_format=\"4\" main_tree_to_execute=\"Main\">\n"
        + tree("Main", trees[0])
        + (trees.length > 1 ? tree("Sub", trees[1]) : "")
        + "</root>\n";
  }

  private static String tree(String id, String sketch) {
    return "<BehaviorTree ID=\"" + id + "\">\n" + xml(sketch) + "</BehaviorTree>\n";
  }

  static Document document(String sketch) {
    return XmlReader.read("tree.xml", file(sketch));
  }

  static Document models() {
    return XmlReader.read("models.xml", "<root BTCPP_format=\"4\">" + MODELS + "</root>");
  }

  static Document modelsWithoutKinds() {
    return XmlReader.read("models.xml", models().source().text().replaceAll(" _kind=\"\\w+\"", ""));
  }

  static Plan plan(String sketch) {
    return new Loader(new Nodes()).library(models()).plan(document(sketch));
  }

  /** The severities of one rule's findings, such as "error warning", or "none". */
  static String severities(Plan plan, Mode mode, RuleInfo rule) {
    String found =
        Checker.all(plan, mode).stream()
            .filter(finding -> finding.rule().equals(rule))
            .map(finding -> finding.grade().severity(mode).toString().toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(" "));
    return found.isEmpty() ? "none" : found;
  }
}
