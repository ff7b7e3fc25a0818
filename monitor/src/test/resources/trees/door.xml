<root BTCPP_format="4" main_tree_to_execute="Door">
  <BehaviorTree ID="Door">
    <ReactiveSequence name="say &quot;&lt;a>&quot; &amp; go">
      <IsOpen/>
      <SubTree ID="Pass" pace="{speed}"/>
    </ReactiveSequence>
  </BehaviorTree>
  <BehaviorTree ID="Pass">
    <Sequence>
      <Script code="steps := 7"/>
      <Walk pace="{pace}"/>
    </Sequence>
  </BehaviorTree>
</root>
