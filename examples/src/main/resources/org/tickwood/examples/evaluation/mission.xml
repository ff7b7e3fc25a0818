<root BTCPP_format="4">
  <BehaviorTree ID="Mission">
    <ReactiveSequence>
      <IsCalibrated/>
      <IsBatteryOK level="{battery}"/>
      <IsRouteClear map="{map}" route="{route}" _kind="pure"/>
      <FollowRoute route="{route}" progress="{progress}"/>
    </ReactiveSequence>
  </BehaviorTree>
</root>
