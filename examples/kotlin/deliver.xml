<root BTCPP_format="4">
  <BehaviorTree ID="Deliver">
    <ReactiveSequence>
      <IsCharged/>
      <Sequence>
        <FindAddress customer="Ada" address="{address}"/>
        <FlyTo address="{address}" speed="10"/>
        <Drop/>
      </Sequence>
    </ReactiveSequence>
  </BehaviorTree>
  <TreeNodesModel>
    <Condition ID="IsCharged" _kind="safety" _habits="safe_on_success">
      <input_port name="above" type="double" default="20.0"/>
    </Condition>
    <Action ID="FindAddress" _habits="long;sleeps">
      <input_port name="customer" type="std::string"/>
      <output_port name="address" type="org.tickwood.examples.kotlin.Address"/>
    </Action>
    <Action ID="FlyTo" _habits="long" _claims="rotors">
      <input_port name="address" type="org.tickwood.examples.kotlin.Address"/>
      <input_port name="speed" type="double"/>
    </Action>
    <Action ID="Drop" _habits="instant">
      <input_port name="note" type="std::string"/>
    </Action>
  </TreeNodesModel>
</root>
