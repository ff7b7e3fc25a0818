// The nodes of the tutorial for C++ teams. The robot's own driver, robot.hpp, is left out.
#include <behaviortree_cpp/bt_factory.h>

#include "robot.hpp"

using BT::NodeStatus;

// _kind="safety" _habits="safe_on_success"
class IsBatteryOk : public BT::ConditionNode {
 public:
  using BT::ConditionNode::ConditionNode;

  static BT::PortsList providedPorts() { return {}; }

  NodeStatus tick() override {
    return robot::battery() > 0.2 ? NodeStatus::SUCCESS : NodeStatus::FAILURE;
  }
};

class PickUp : public BT::SyncActionNode {
 public:
  using BT::SyncActionNode::SyncActionNode;

  static BT::PortsList providedPorts() { return {}; }

  NodeStatus tick() override { return robot::grip() ? NodeStatus::SUCCESS : NodeStatus::FAILURE; }
};

class DriveTo : public BT::StatefulActionNode {
 public:
  using BT::StatefulActionNode::StatefulActionNode;

  static BT::PortsList providedPorts() {
    return {BT::InputPort<std::string>("goal"), BT::InputPort<double>("speed", 0.3, "In m/s")};
  }

  NodeStatus onStart() override {
    robot::drive(getInput<std::string>("goal").value(), getInput<double>("speed").value());
    return NodeStatus::RUNNING;
  }

  NodeStatus onRunning() override {
    return robot::hasArrived() ? NodeStatus::SUCCESS : NodeStatus::RUNNING;
  }

  void onHalted() override { robot::stop(); }
};

BT_REGISTER_NODES(factory) {
  factory.registerNodeType<IsBatteryOk>("IsBatteryOk");
  factory.registerNodeType<PickUp>("PickUp");
  factory.registerNodeType<DriveTo>("DriveTo");
  factory.registerSimpleAction("CallForHelp", [](BT::TreeNode&) {
    robot::beep();
    return NodeStatus::SUCCESS;
  });
}
