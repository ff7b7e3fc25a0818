<root BTCPP_format="4">
  <TreeNodesModel>
    <Condition ID="BatteryOk" _kind="safety">
      <input_port name="min_percent" type="int"/>
    </Condition>
    <Condition ID="DockInSight" _reads="camera">
      <output_port name="pose"/>
    </Condition>
    <Action ID="Approach">
      <input_port name="pose"/>
    </Action>
  </TreeNodesModel>
</root>
