<root BTCPP_format="4">
  <BehaviorTree ID="Mission">
    <ReactiveSequence>
      <BatteryOk min_percent="5"/>
      <Sequence>
        <Spin spin_dist="1.57"/>
        <SubTree ID="Dock"/>
      </Sequence>
    </ReactiveSequence>
  </BehaviorTree>
</root>
