<root BTCPP_format="4">
  <BehaviorTree ID="Patrol">
    <Sequence>
      <WaitValueUpdate entry="{battery}">
        <AlwaysSuccess/>
      </WaitValueUpdate>
      <Fallback>
        <ReactiveSequence>
          <IsBatteryOK battery="{battery}" minimum="0.2"/>
          <Repeat num_cycles="-1">
            <Sequence>
              <GoTo x="2" y="0" error="{error}"/>
              <GoTo x="2" y="2" error="{error}"/>
              <GoTo x="0" y="2" error="{error}"/>
            </Sequence>
          </Repeat>
        </ReactiveSequence>
        <Sequence>
          <Announce text="returning to the dock"/>
          <GoTo x="0" y="0" error="{error}" _waits="true"/>
          <Dock error="{error}"/>
        </Sequence>
      </Fallback>
    </Sequence>
  </BehaviorTree>
</root>
