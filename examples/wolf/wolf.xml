<root BTCPP_format="4">
  <BehaviorTree ID="Wolf">
    <!-- tickwood-assert never running(Bite) && running(RandomWait) -->
    <UtilityFallback score_1="{hunger}" score_2="0.4" hysteresis="0.1">
      <Semaphore resource="sheep" permits="3">
        <Bite/>
      </Semaphore>
      <WeightedFallback name="idle" weight_1="1" weight_2="4">
        <Cooldown msec="30000">
          <Howl/>
        </Cooldown>
        <RandomWait min_msec="500" max_msec="2000"/>
      </WeightedFallback>
    </UtilityFallback>
  </BehaviorTree>
  <TreeNodesModel>
    <Action ID="Bite" _habits="long"/>
    <Action ID="Howl" _habits="instant"/>
  </TreeNodesModel>
</root>
