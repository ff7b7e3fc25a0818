<root BTCPP_format="4">
  <BehaviorTree ID="Dock">
    <ReactiveSequence>
      <IsPathClear _kind="live"/>
      <Sequence>
        <FindDock distance="{distance}"/>
        <RetryUntilSuccessful num_attempts="2">
          <Approach distance="{distance}"/>
        </RetryUntilSuccessful>
        <Charge/>
      </Sequence>
    </ReactiveSequence>
  </BehaviorTree>
  <TreeNodesModel>
    <Condition ID="IsPathClear"/>
    <Action ID="FindDock"><output_port name="distance" type="double"/></Action>
    <Action ID="Approach"><input_port name="distance" type="double"/></Action>
    <Action ID="Charge"/>
  </TreeNodesModel>
</root>
