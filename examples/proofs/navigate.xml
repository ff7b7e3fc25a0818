<root BTCPP_format="4">
  <BehaviorTree ID="Navigate">
    <!-- tickwood-assert started(FollowPath) only after succeeded(ComputePathToPose) -->
    <!-- tickwood-assert never running(FollowPath) && running(BackUp) -->
    <RecoveryNode number_of_retries="6">
      <PipelineSequence>
        <RateController hz="1">
          <Fallback>
            <ComputePathToPose goal="{goal}" path="{path}"/>
            <ClearEntireCostmap service_name="global_costmap/clear_entirely_global_costmap"/>
          </Fallback>
        </RateController>
        <FollowPath path="{path}"/>
      </PipelineSequence>
      <RoundRobin wrap_around="true">
        <Spin spin_dist="1.57"/>
        <BackUp backup_dist="0.3"/>
      </RoundRobin>
    </RecoveryNode>
  </BehaviorTree>
</root>
