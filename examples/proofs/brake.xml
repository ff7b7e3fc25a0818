<root BTCPP_format="4">
  <BehaviorTree ID="Cart">
    <ReactiveFallback>
      <Sequence>
        <Stop/>
        <Brake/>
      </Sequence>
      <Drive/>
    </ReactiveFallback>
  </BehaviorTree>
  <TreeNodesModel>
    <Condition ID="Stop" _kind="safety" _habits="safe_on_failure"/>
    <Action ID="Brake"/>
    <Action ID="Drive"/>
  </TreeNodesModel>
</root>
