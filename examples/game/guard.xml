<root BTCPP_format="4">
  <BehaviorTree ID="Guard">
    <ReactiveFallback>
      <ReactiveSequence>
        <IsHurt below="30"/>
        <Rest/>
      </ReactiveSequence>
      <Sequence>
        <IsNear target="{intruder}" within="2"/>
        <Strike/>
      </Sequence>
      <StepTowards target="{intruder}" speed="0.5"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
