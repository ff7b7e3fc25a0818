<root BTCPP_format="4">
  <BehaviorTree ID="Dock">
    <Sequence>
      <!-- tickwood-ignore condition-side-effect: it is asked once, and we cannot change the plugin -->
      <DockInSight pose="{dock}"/>
      <Approach pose="{dock}"/>
    </Sequence>
  </BehaviorTree>
</root>
