<root BTCPP_format="4">
  <BehaviorTree ID="Approach">
    <Sequence>
      <Parallel _isolation="snapshot" _merge="target_position:fuse">
        <LocateWithCamera position="{target_position}"/>
        <LocateWithLidar position="{target_position}"/>
      </Parallel>
      <DriveTo position="{target_position}"/>
    </Sequence>
  </BehaviorTree>
</root>
