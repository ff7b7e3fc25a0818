<!-- The tree of ../courier, as the tutorial for C++ teams leaves it. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Deliver">
    <!-- tickwood-assert started(DriveTo) only after succeeded(PickUp) -->
    <ReactiveSequence>
      <IsBatteryOk/>
      <Sequence>
        <Fallback>
          <PickUp/>
          <ForceFailure>
            <CallForHelp/>
          </ForceFailure>
        </Fallback>
        <DriveTo goal="office" speed="0.5"/>
      </Sequence>
    </ReactiveSequence>
  </BehaviorTree>
</root>
