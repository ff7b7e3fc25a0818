package org.tickwood.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tickwood.workspace.Settings;

/** Goes through the everyday commands, so that the launcher can archive the classes they load. */
final class Rehearsal {
  private static final String TREE =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <!-- Has findings, so that printing them is rehearsed too. -->
      <root BTCPP_format="4" main_tree_to_execute="Main">
        <BehaviorTree ID="Main">
          <!-- tickwood-assert never running(Follow) && tries > 0 -->
          <!-- tickwood-assert started(Follow) leads to failed(root) -->
          <RecoveryNode number_of_retries="2">
            <PipelineSequence>
              <RateController hz="1.0"><Plan goal="{goal}" path="{path}"/></RateController>
              <ReactiveSequence><IsClear/><Follow path="{path}"/></ReactiveSequence>
            </PipelineSequence>
            <Parallel>
              <Script code="tries := 1; far := tries > 0.5 ? 'yes' : 'no'"/>
              <SubTree ID="Rest" count="{tries}" _skipIf="tries == 0"/>
            </Parallel>
          </RecoveryNode>
        </BehaviorTree>
        <BehaviorTree ID="Rest">
          <Fallback><Inverter><Sleep msec="{count}"/></Inverter><AlwaysSuccess/></Fallback>
        </BehaviorTree>
        <TreeNodesModel>
          <Condition ID="IsClear" _kind="safety"/>
          <Action ID="Plan">
            <input_port name="goal" type="double"/>
            <output_port name="path" type="std::string">The way there.</output_port>
          </Action>
        </TreeNodesModel>
      </root>
      """;

  private static final String SCENARIO =
      """
      {"tree": "tree.xml", "ticks": 2, "leaves": {"Follow": {"runs": [["RUNNING"]]}}}
      """;

  private static final String SETTINGS =
      """
      {"exclude": ["**/drafts"], "rules": {"old-format": "off"}}
      """;

  private static final String NODES =
      """
      #define NODE(Type) factory.registerNodeType<Type>(#Type)
      // _habits="safe_on_success"
      struct IsClear : BT::ConditionNode {
        static BT::PortsList providedPorts() { return {BT::InputPort<double>("gap", 0.5, "")}; }
        BT::NodeStatus tick() override {
          if (++asked_ > 1) config().blackboard->set("asked", asked_);
          return BT::NodeStatus::SUCCESS;
        }
        int asked_;
      };
      struct Plan : nav2_behavior_tree::BtActionNode<Planning> {};
      BT_REGISTER_NODES(factory) { NODE(IsClear); NODE(Plan); }
      """;

  private Rehearsal() {}

  /** Takes an empty folder to write in. */
  public static void main(String[] arguments) throws IOException {
    String folder = arguments[0];
    String tree = Files.writeString(Path.of(folder, "tree.xml"), TREE).toString();
    String scenario = Files.writeString(Path.of(folder, "tree.json"), SCENARIO).toString();
    Files.writeString(Path.of(folder, Settings.FILE_NAME), SETTINGS);
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Main.run(nowhere, nowhere, "check", "--model", tree, tree);
    Main.run(nowhere, nowhere, "check", "--compat", "--format", "json", folder);
    Main.run(nowhere, nowhere, "verify", "--compat", "--format", "json", "--out", folder, tree);
    Main.run(nowhere, nowhere, "optimize", tree);
    Main.run(nowhere, nowhere, "test", "--compat", "--format", "json", scenario);
    Main.run(nowhere, nowhere, "run", "--compat", "--ticks", "1", tree);
    String page = Path.of(folder, "page.html").toString();
    Main.run(nowhere, nowhere, "view", "--compat", "--out", page, scenario);
    Files.writeString(Path.of(folder, "nodes.cpp"), NODES);
    Main.run(nowhere, nowhere, "check", "--compat", folder);
    Main.main(new String[] {"--help"});
  }
}
