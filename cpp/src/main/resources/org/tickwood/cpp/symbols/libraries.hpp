// What the reader must know of the libraries that a workspace builds on and does not hold.
// A project's own class or macro of the same name comes first.

// BehaviorTree.CPP. Its base classes are in NodeClass.
#define BT_REGISTER_NODES(factory) void registerPlugin(BT::BehaviorTreeFactory& factory)
#define BTCPP_EXPORT

template <class T> struct LoopNode : BT::DecoratorNode {
  static PortsList providedPorts() {
    return {BidirectionalPort("queue"), InputPort<BT::NodeStatus>("if_empty", "SUCCESS", ""), OutputPort<T>("value")};
  }
};

// BehaviorTree.ROS2 and BehaviorTree.ROS
#define BT_REGISTER_ROS_NODES(factory, params) void registerPlugin(BT::BehaviorTreeFactory& factory)
#define CreateRosNodePlugin(Type, id) void registerPlugin() { factory.registerNodeType<Type>(id); }

template <class T> struct RosActionNode : BT::StatefulActionNode {
  static PortsList providedBasicPorts(PortsList own) { return {own, InputPort<std::string>("action_name")}; }
  static PortsList providedPorts() { return providedBasicPorts({}); }
};
template <class T> struct RosServiceNode : BT::StatefulActionNode {
  static PortsList providedBasicPorts(PortsList own) { return {own, InputPort<std::string>("service_name")}; }
  static PortsList providedPorts() { return providedBasicPorts({}); }
};
template <class T> struct RosTopicSubNode : BT::ConditionNode {
  static PortsList providedBasicPorts(PortsList own) { return {own, InputPort<std::string>("topic_name")}; }
  static PortsList providedPorts() { return providedBasicPorts({}); }
};
template <class T> struct RosTopicPubNode : BT::ConditionNode {
  static PortsList providedBasicPorts(PortsList own) { return {own, InputPort<std::string>("topic_name")}; }
  static PortsList providedPorts() { return providedBasicPorts({}); }
  NodeStatus tick() { setMessage(message); publisher->publish(message); }
};

// Nav2, with the ports of every release
template <class T> struct BtActionNode : BT::StatefulActionNode {
  static PortsList providedBasicPorts(PortsList own) {
    return {own, InputPort<std::string>("server_name"), InputPort<std::chrono::milliseconds>("server_timeout"),
            OutputPort<uint16_t>("error_code_id"), OutputPort<std::string>("error_msg")};
  }
  static PortsList providedPorts() { return providedBasicPorts({}); }
};
template <class T> struct BtCancelActionNode : BT::ActionNodeBase {
  static PortsList providedBasicPorts(PortsList own) {
    return {own, InputPort<std::string>("server_name"), InputPort<std::chrono::milliseconds>("server_timeout")};
  }
  static PortsList providedPorts() { return providedBasicPorts({}); }
};
template <class T> struct BtServiceNode : BT::StatefulActionNode {
  static PortsList providedBasicPorts(PortsList own) {
    return {own, InputPort<std::string>("service_name"), InputPort<std::chrono::milliseconds>("server_timeout")};
  }
  static PortsList providedPorts() { return providedBasicPorts({}); }
};

// MoveIt Pro
template <class Base> struct SharedResourcesNode : Base {};
struct AsyncBehaviorBase : BT::StatefulActionNode {};
template <class T> struct ActionClientBehaviorBase : AsyncBehaviorBase {};
template <class T> struct ServiceClientBehaviorBase : AsyncBehaviorBase {};
template <class T> struct GetMessageFromTopicBehaviorBase : AsyncBehaviorBase {};

// Macros that are no C++ until they are expanded
#define EIGEN_MAKE_ALIGNED_OPERATOR_NEW
#define PLUGINLIB_EXPORT_CLASS(...)
#define RCLCPP_COMPONENTS_REGISTER_NODE(...)
#define RCLCPP_SMART_PTR_DEFINITIONS(...)
#define RCLCPP_DISABLE_COPY(...)
#define Q_OBJECT
#define Q_EMIT
#define Q_SLOTS
#define Q_SIGNALS public
