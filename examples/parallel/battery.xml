<root BTCPP_format="4">
  <BehaviorTree ID="Travel">
    <Parallel _isolation="snapshot">
      <CheckBattery level="{battery}"/>
      <UpdateBattery level="{battery}"/>
      <Navigate level="{battery}"/>
    </Parallel>
  </BehaviorTree>
  <TreeNodesModel>
    <Condition ID="CheckBattery"><input_port name="level" type="int"/></Condition>
    <Action ID="UpdateBattery"><output_port name="level" type="int"/></Action>
    <Action ID="Navigate"><input_port name="level" type="int"/></Action>
  </TreeNodesModel>
</root>
