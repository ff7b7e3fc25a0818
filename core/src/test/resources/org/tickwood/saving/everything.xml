<!-- The tree of format-1.json. Neither file may ever change. -->
<root BTCPP_format="4" main_tree_to_execute="Everything">
  <BehaviorTree ID="Everything">
    <ParallelAll _isolation="ordered" max_failures="-1">
      <KeepRunningUntilFailure>
        <ForceSuccess>
          <Sequence>
            <AlwaysSuccess/>
            <Work id="1" in="{n}" out="{o1}"/>
            <Work id="2" in="{n}" out="{o2}"/>
          </Sequence>
        </ForceSuccess>
      </KeepRunningUntilFailure>
      <KeepRunningUntilFailure>
        <ForceSuccess>
          <Fallback>
            <AlwaysFailure/>
            <Work id="3" in="{n}" out="{o3}"/>
          </Fallback>
        </ForceSuccess>
      </KeepRunningUntilFailure>
      <KeepRunningUntilFailure>
        <ForceSuccess>
          <ReactiveFallback>
            <HasMoved to="{x}" news="{n}"/>
            <Work id="4" in="{n}" out="{o4}"/>
          </ReactiveFallback>
        </ForceSuccess>
      </KeepRunningUntilFailure>
      <KeepRunningUntilFailure>
        <ForceSuccess>
          <ReactiveFallback>
            <HasMoved to="{x}" news="{n}"/>
            <Work id="5" in="{n}" out="{o5}"/>
          </ReactiveFallback>
        </ForceSuccess>
      </KeepRunningUntilFailure>
      <Sequence>
        <Inverter _skipIf="n &lt; 9">
          <AlwaysFailure/>
        </Inverter>
        <Sleep msec="1250" _skipIf="n &gt; 9"/>
      </Sequence>
      <AsyncSequence>
        <AlwaysSuccess/>
        <Sleep msec="250"/>
        <Sleep msec="1250"/>
      </AsyncSequence>
      <AsyncFallback>
        <AlwaysFailure/>
        <Sleep msec="1250"/>
      </AsyncFallback>
      <SequenceWithMemory>
        <AlwaysSuccess/>
        <Sleep msec="250"/>
        <Sleep msec="1250"/>
      </SequenceWithMemory>
      <Parallel _isolation="snapshot" _merge="m:max">
        <Sequence>
          <Repeat num_cycles="3">
            <ForceSuccess>
              <Work id="6" in="{n}" out="{m}"/>
            </ForceSuccess>
          </Repeat>
          <Sleep msec="1250"/>
        </Sequence>
        <Sequence>
          <Repeat num_cycles="3">
            <ForceSuccess>
              <Work id="7" in="{n}" out="{m}"/>
            </ForceSuccess>
          </Repeat>
          <Sleep msec="1250"/>
        </Sequence>
        <AlwaysSuccess/>
      </Parallel>
      <ParallelAll>
        <AlwaysFailure/>
        <Sleep msec="1250"/>
      </ParallelAll>
      <IfThenElse>
        <AlwaysSuccess/>
        <Sleep msec="1250"/>
      </IfThenElse>
      <WhileDoElse>
        <AlwaysSuccess/>
        <Sleep msec="1250"/>
        <Sleep msec="250"/>
      </WhileDoElse>
      <TryCatch>
        <AlwaysFailure/>
        <Sleep msec="1250"/>
      </TryCatch>
      <Switch2 variable="{n}" case_1="1" case_2="2">
        <Sleep msec="1250"/>
        <Sleep msec="1250"/>
        <Sleep msec="1250"/>
      </Switch2>
      <Repeat num_cycles="9">
        <Sleep msec="250"/>
      </Repeat>
      <RetryUntilSuccessful num_attempts="9">
        <Inverter>
          <Sleep msec="250"/>
        </Inverter>
      </RetryUntilSuccessful>
      <Sequence>
        <RunOnce>
          <AlwaysSuccess/>
        </RunOnce>
        <Sleep msec="1250"/>
      </Sequence>
      <LoopInt queue="1;2;3;4;5" value="{item}">
        <Sleep msec="250"/>
      </LoopInt>
      <LoopString queue="a;b;c;d" value="{word}">
        <Sleep msec="250"/>
      </LoopString>
      <KeepRunningUntilFailure>
        <ForceSuccess>
          <WaitValueUpdate entry="n">
            <Sleep msec="250"/>
          </WaitValueUpdate>
        </ForceSuccess>
      </KeepRunningUntilFailure>
      <Delay delay_msec="150">
        <Sleep msec="1250"/>
      </Delay>
      <KeepRunningUntilFailure>
        <ForceSuccess>
          <Timeout msec="350">
            <KeepRunningUntilFailure>
              <ForceSuccess>
                <Work id="8" in="{n}" out="{o8}"/>
              </ForceSuccess>
            </KeepRunningUntilFailure>
          </Timeout>
        </ForceSuccess>
      </KeepRunningUntilFailure>
      <Timeout msec="1000">
        <Sleep msec="1250"/>
      </Timeout>
      <Precondition if="n &lt; 9">
        <Sleep msec="1250"/>
      </Precondition>
      <PipelineSequence>
        <RateController hz="2">
          <AlwaysSuccess/>
        </RateController>
        <GoalUpdatedController goal="{n}">
          <AlwaysSuccess/>
        </GoalUpdatedController>
        <SingleTrigger>
          <Sleep msec="1250"/>
        </SingleTrigger>
      </PipelineSequence>
      <NonblockingSequence>
        <AlwaysSuccess/>
        <Sleep msec="1250"/>
      </NonblockingSequence>
      <RoundRobin>
        <AlwaysFailure/>
        <Sleep msec="1250"/>
      </RoundRobin>
      <RecoveryNode number_of_retries="5">
        <Inverter>
          <Sleep msec="250"/>
        </Inverter>
        <AlwaysSuccess/>
      </RecoveryNode>
      <RandomSequence>
        <Sleep msec="250"/>
        <Sleep msec="250"/>
        <Sleep msec="250"/>
        <Sleep msec="250"/>
      </RandomSequence>
      <WeightedFallback weight_1="3">
        <Sleep msec="1250"/>
        <Sleep msec="1250"/>
      </WeightedFallback>
      <UtilityFallback score_1="{n}" score_2="1.5">
        <Sleep msec="1250"/>
        <Sleep msec="1250"/>
      </UtilityFallback>
      <KeepRunningUntilFailure>
        <ForceSuccess>
          <Fallback>
            <Cooldown msec="900">
              <AlwaysSuccess/>
            </Cooldown>
            <Sleep msec="250"/>
          </Fallback>
        </ForceSuccess>
      </KeepRunningUntilFailure>
      <RandomWait min_msec="800" max_msec="1200"/>
      <Semaphore resource="door">
        <Sleep msec="1250"/>
      </Semaphore>
      <SubTree ID="Laps" laps="0"/>
    </ParallelAll>
  </BehaviorTree>
  <BehaviorTree ID="Laps">
    <Repeat num_cycles="9">
      <Sequence>
        <Script code="laps += 1"/>
        <Sleep msec="250"/>
      </Sequence>
    </Repeat>
  </BehaviorTree>
</root>
