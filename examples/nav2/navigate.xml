<!-- In the style of Nav2: replan twice a second while following the path, and recover on failure. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Navigate">
    <RecoveryNode number_of_retries="2">
      <PipelineSequence>
        <RateController hz="2">
          <ComputePathToPose goal="{goal}" path="{path}"/>
        </RateController>
        <FollowPath path="{path}"/>
      </PipelineSequence>
      <RoundRobin wrap_around="true">
        <ClearEntireCostmap/>
        <BackUp backup_dist="0.3"/>
      </RoundRobin>
    </RecoveryNode>
  </BehaviorTree>
</root>
