<root BTCPP_format="4" main_tree_to_execute="Survey">
  <BehaviorTree ID="Survey">
    <ReactiveSequence name="guarded">
      <BatteryOk/>
      <Calibrated/>
      <Parallel name="sense" _isolation="snapshot" _merge="target:mean">
        <Locate name="camera" target="{target}"/>
        <Locate name="lidar" target="{target}"/>
        <SubTree ID="Approach" goal="{target}"/>
      </Parallel>
    </ReactiveSequence>
  </BehaviorTree>
  <BehaviorTree ID="Approach">
    <Sequence>
      <Script code="tries := 1"/>
      <Drive to="{goal}"/>
    </Sequence>
  </BehaviorTree>
  <TreeNodesModel>
    <Condition ID="BatteryOk" _kind="safety"/>
    <Condition ID="Calibrated" _kind="invariant"/>
    <Action ID="Locate"><output_port name="target" type="double"/></Action>
    <Action ID="Drive"><input_port name="to" type="double"/></Action>
  </TreeNodesModel>
</root>
