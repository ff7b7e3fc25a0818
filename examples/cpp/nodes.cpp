// Two nodes for the manual's page on C++ sources. Tickwood reads this file and does not build it.
#include <behaviortree_cpp/bt_factory.h>

#include "door_controller.hpp"

// _kind="safety" _habits="safe_on_success"
class IsDoorOpen : public BT::ConditionNode {
 public:
  using BT::ConditionNode::ConditionNode;

  BT::NodeStatus tick() override {
    auto reply = client_->async_send_request(std::make_shared<DoorQuery::Request>());
    return reply.get()->open ? BT::NodeStatus::SUCCESS : BT::NodeStatus::FAILURE;
  }

 private:
  rclcpp::Client<DoorQuery>::SharedPtr client_ = doorClient();
};

class DriveThrough : public BT::StatefulActionNode {
 public:
  using BT::StatefulActionNode::StatefulActionNode;

  static BT::PortsList providedPorts() {
    return {BT::InputPort<double>("speed", 0.3, "In metres a second")};
  }

  BT::NodeStatus onStart() override { return onRunning(); }
  BT::NodeStatus onRunning() override { return drive(getInput<double>("speed").value()); }
  void onHalted() override { drive(0); }
};

BT_REGISTER_NODES(factory) {
  factory.registerNodeType<IsDoorOpen>("IsDoorOpen");
  factory.registerNodeType<DriveThrough>("DriveThrough");
}
