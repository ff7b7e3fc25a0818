<root BTCPP_format="4">
  <BehaviorTree ID="Guard">
    <ReactiveFallback>
      <ReactiveSequence>
        <IsAlarmed level="{alarm}"/>
        <Sequence>
          <Strike/>
          <Sleep msec="500"/>
        </Sequence>
      </ReactiveSequence>
      <StandWatch/>
    </ReactiveFallback>
  </BehaviorTree>
  <TreeNodesModel>
    <Condition ID="IsAlarmed" _kind="pure">
      <input_port name="level" type="double"/>
    </Condition>
    <Action ID="Strike" _habits="instant"/>
    <Action ID="StandWatch" _habits="long;sleeps"/>
  </TreeNodesModel>
</root>
