<root BTCPP_format="4">
  <BehaviorTree ID="Courier">
    <Sequence>
      <Timeout msec="60000">
        <Walk to="{address}"/>
      </Timeout>
      <Script code="delivered := true"/>
    </Sequence>
  </BehaviorTree>
</root>
