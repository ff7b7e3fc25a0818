<root BTCPP_format="4">
  <BehaviorTree ID="Replan">
    <PipelineSequence>
      <DistanceController distance="1.0">
        <ComputePathToPose goal="{goal}" path="{path}"/>
      </DistanceController>
      <FollowPath path="{path}"/>
    </PipelineSequence>
  </BehaviorTree>
</root>
