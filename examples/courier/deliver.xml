<root BTCPP_format="4">
  <BehaviorTree ID="Deliver">
    <Sequence>
      <IsBatteryOk/>
      <Sequence>
        <Fallback>
          <PickUp/>
          <CallForHelp/>
        </Fallback>
        <DriveTo goal="office" speed="0,5"/>
      </Sequence>
    </Sequence>
  </BehaviorTree>
</root>
