<root BTCPP_format="4">
  <BehaviorTree ID="Guard">
    <ReactiveFallback>
      <Sequence>
        <SeesDanger/>
        <Flee/>
      </Sequence>
      <Patrol _stop_ms="1000"/>
    </ReactiveFallback>
  </BehaviorTree>
  <TreeNodesModel>
    <Condition ID="SeesDanger"/>
    <Action ID="Flee" _habits="long" _claims="wheels"/>
    <Action ID="Patrol" _habits="long" _claims="wheels"/>
  </TreeNodesModel>
</root>
