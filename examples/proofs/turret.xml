<!-- Cooldown is the Java decorator of docs/reference/java.md. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Turret">
    <Cooldown seconds="1">
      <Fire/>
    </Cooldown>
  </BehaviorTree>
</root>
