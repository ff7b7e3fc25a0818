<root BTCPP_format="4" main_tree_to_execute="Patrol">
  <BehaviorTree ID="Patrol">
    <ReactiveSequence>
      <!-- These are evaluated in every tick, twice a second, and once. -->
      <IsBatteryOK/>
      <IsPathClear _cache_ms="500"/>
      <IsCalibrated/>
      <LoopString queue="hall;lab;dock" value="{room}">
        <Sequence>
          <GoTo room="{room}"/>
          <!-- Both probes write the same key, which gets the mean of their values. -->
          <Parallel _isolation="snapshot" _merge="temperature:mean">
            <Script name="left probe" code="temperature := 20.0"/>
            <Script name="right probe" code="temperature := 23.0"/>
          </Parallel>
          <Report room="{room}" temperature="{temperature}"/>
          <Sleep msec="300"/>
        </Sequence>
      </LoopString>
    </ReactiveSequence>
  </BehaviorTree>

  <TreeNodesModel>
    <Condition ID="IsBatteryOK" _kind="safety"/>
    <Condition ID="IsPathClear"/>
    <Condition ID="IsCalibrated" _kind="invariant"/>
    <Action ID="GoTo">
      <input_port name="room" type="std::string"/>
    </Action>
    <Action ID="Report">
      <input_port name="room" type="std::string"/>
      <input_port name="temperature" type="double"/>
    </Action>
  </TreeNodesModel>
</root>
