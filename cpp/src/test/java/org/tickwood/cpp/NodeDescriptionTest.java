package org.tickwood.cpp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.model.Category;
import org.tickwood.model.PortModel;
import org.tickwood.workspace.cpp.CppNode;

class NodeDescriptionTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ACTION    | false | struct N : BT::SyncActionNode {};
          ACTION    | true  | class APP_EXPORT N final : public virtual BT::ThreadedAction {};
          ACTION    | true  | struct N : nav2_behavior_tree::BtServiceNode<Query> {};
          ACTION    | false | struct N : BT::ActionNodeBase { bool tick() { return status() == NodeStatus::RUNNING; } };
          ACTION    | true  | struct N : BT::ActionNodeBase { auto tick() { auto s = NodeStatus::RUNNING; return done() ? NodeStatus::SUCCESS : s; } };
          CONDITION | false | template <class B> struct Mixin : B {}; using Base = Mixin<BT::ConditionNode>; struct N : Other, Base {};
          CONDITION | false | namespace app { struct ConditionNode : BT::ConditionNode {}; } struct N : app::ConditionNode {};
          DECORATOR | true  | typedef BT::LoopNode<int> N;
          CONTROL   | true  | struct N : BT::ControlNode {};
          """)
  void findsTheSortThroughItsBases(Category sort, boolean isLong, String code) throws IOException {
    CppNode node = new Sources(folder).node(code);

    assertThat(node.model().category()).isEqualTo(sort);
    assertThat(node.isLong()).isEqualTo(isLong);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a:int=null             | return {InputPort<int>("a", "A description, and no default")};
          a:=null                | return {OutputPort("a")};
          a:float=-0.5 b:int=16  | return {InputPort<float>("a", -.5f, ""), InputPort<int>("b", 0x10, "")};
          a:int=7 b:bool=true    | return {InputPort<int>(kName, kSeven, ""), InputPort<bool>("b", true, "")};
          a:int=null             | return {InputPort<int>("a", computed(), "")};
          base:double=1 a:int=null | auto ports = Base::providedPorts(); ports.insert(InputPort<int>("a")); return ports;
          a:int=null base:double=1 | PortsList own{InputPort<int>("a")}, more = Base::providedPorts(); own.insert(more.begin(), more.end()); return own;
          base:double=1          | PortsList all; for (auto& [name, port] : Base::providedPorts()) all.emplace(name, port); return all;
          a:int=null             | auto ports = Base::providedPorts(); ports.erase("base"); ports.emplace(InputPort<int>("a")); return ports;
          """)
  void readsPorts(String ports, String body) throws IOException {
    CppNode node = withPorts(body);

    assertThat(node.ports())
        .extracting(port -> port.name() + ":" + port.type() + "=" + port.defaultValue())
        .containsExactly(ports.split(" "));
    assertThat(node.hasAllPorts()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "return elsewhere::ports();",
        "PortsList all; for (auto name : names()) all.insert(InputPort<int>(name)); return all;",
        "auto all = Base::providedPorts(); elsewhere::extend(all); return all;",
        "return {InputPort<int>(\"a\"), @@ };"
      })
  void doesNotTakePartOfThePortsForAll(String body) throws IOException {
    assertThat(withPorts(body).hasAllPorts()).isFalse();
  }

  private CppNode withPorts(String body) throws IOException {
    return new Sources(folder)
        .node(
            """
            constexpr int kSeven = 7;
            template <class T> struct Base : BT::SyncActionNode {
              static PortsList providedPorts() { return {InputPort<T>("base", 1, "")}; }
            };
            struct N : Base<double> { static constexpr auto kName = "a"; static PortsList providedPorts(); };
            PortsList N::providedPorts() { %s }
            """
                .formatted(body));
  }

  @Test
  void checksAgainstTypesOnlyWhereTheirFullNameIsKnown() throws IOException {
    CppNode node =
        new Sources(folder)
            .node(
                """
                using Poses = std::vector<geometry_msgs::msg::Pose>;
                struct N : BT::SyncActionNode {
                  static PortsList providedPorts() { return {InputPort<Poses>("a"), InputPort<Pose>("b")}; }
                };
                """);

    assertThat(node.ports()).extracting(PortModel::type).containsExactly("Poses", "Pose");
    assertThat(node.model().ports())
        .extracting(PortModel::type)
        .containsExactly("std::vector<geometry_msgs::msg::Pose>", "");
  }

  @Test
  void findsHiddenKeysAndLeavesTheHostsHandlesOutOfTheModel() throws IOException {
    CppNode node =
        new Sources(folder)
            .node(
                """
                void store(BT::Blackboard::Ptr board, const std::string& key) { board->set(key, 1); }
                struct N : BT::StatefulActionNode {
                  N() : node_(config().blackboard->get<Node>("node")) {}
                  NodeStatus onStart() { board_->get("goal", goal_); cache_.get("no key"); store(board_, "done"); }
                  BT::Blackboard::Ptr board_;
                  Cache cache_;
                };
                """);

    assertThat(node.reads()).containsExactly("node", "goal");
    assertThat(node.model().reads()).containsExactly("goal");
    assertThat(node.model().writes()).containsExactly("done");
  }

  @Test
  void readsOnlyTheCommentRightAboveAClassOrItsBase() throws IOException {
    CppNode node =
        new Sources(folder)
            .node(
                """
                // _claims="arm"

                /** Asks the bumper.
                 *  _kind="live" _habits="remembers" */
                template <class T>
                struct Base : BT::ConditionNode {};
                /// _kind: safety
                struct N : Base<int> {};
                """);

    assertThat(node.declared())
        .extracting(it -> it.name() + "=" + it.value())
        .containsExactly("_kind=safety", "_habits=remembers");
  }
}
