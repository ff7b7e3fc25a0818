<root BTCPP_format="4">
  <BehaviorTree ID="Enter">
    <ReactiveSequence>
      <IsDoorOpen/>
      <DriveThrough speed="slow"/>
    </ReactiveSequence>
  </BehaviorTree>
</root>
