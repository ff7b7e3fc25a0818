<root BTCPP_format="4">
  <BehaviorTree ID="Main">
    <Sequence>
      <Script code="who := 'Ada'"/>
      <Greet who="{who}" words="{greeting}"/>
    </Sequence>
  </BehaviorTree>
</root>
