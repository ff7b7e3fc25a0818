<root BTCPP_format="4">
  <BehaviorTree ID="Deliver">
    <ReactiveSequence>
      <IsCharged above="20"/>
      <Drop/>
    </ReactiveSequence>
  </BehaviorTree>
  <TreeNodesModel>
    <Condition ID="IsCharged">
      <input_port name="above" type="double"/>
    </Condition>
    <Action ID="Drop" _habits="instant"/>
  </TreeNodesModel>
</root>
