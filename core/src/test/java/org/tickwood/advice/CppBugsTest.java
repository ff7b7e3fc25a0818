package org.tickwood.advice;

import org.junit.jupiter.api.Test;
import org.tickwood.check.CppBugs;
import org.tickwood.source.Mode;

class CppBugsTest {
  private final Marked rule = new Marked(CppBugs.RULE);

  @Test
  void findsTheBugsOfControlNodes() {
    rule.check(
        """
        <Work _onHalted="halts += 1"/> <!-- warning: _onHalted twice -->
        <Work _onHalted="halted := true"/> <!-- note: _onHalted twice -->
        <Timeout msec="5"><Work _skipIf="x"/></Timeout> <!-- warning: never expire -->
        <LoopInt queue="1" if_empty="SKIPPED"><Work/></LoopInt> <!-- warning: not restart -->
        <Parallel>
          <Sequence _failureIf="y"><Work _skipIf="x"/></Sequence> <!-- warning: leaves Sequence -->
        </Parallel>
        <ReactiveSequence>
          <IsClear/>
          <Precondition if="x"><Work/></Precondition> <!-- warning: child was halted -->
        </ReactiveSequence>
        <Precondition if="x"><RunOnce><Work/></RunOnce></Precondition> <!-- warning: skipped -->
        <WhileDoElse><Drive/><Work/></WhileDoElse> <!-- warning: repeats its old result -->
        <IfThenElse><IsClear _successIf="x"/><Work/></IfThenElse> <!-- warning: not tested -->
        <IfThenElse><IsClear _skipIf="x"/><Work/></IfThenElse> <!-- warning: throws -->
        <Delay delay_msec="0"><Work/></Delay> <!-- note: race -->
        """);
  }

  @Test
  void findsTheBugsOfTheBlackboardAndOfScripts() {
    rule.check(
        """
        <Script code="mode := 'a'"/>
        <SetBlackboard output_key="mode" value="b"/> <!-- warning: leaves 'mode' without -->
        <SetBlackboard output_key="copy" value="{mode}"/> <!-- warning: leaves 'copy' without -->
        <Count value="{n}"/>
        <Sleep msec="{n}"/> <!-- warning: declares as unsigned int -->
        <Switch2 variable="{n}"><Work/><Work/><Work/></Switch2> <!-- warning: std::string -->
        <Script code="s := n .. 2"/> <!-- warning: between two numbers -->
        <Script code="t := mode ? 1 : 2"/> <!-- warning: before '?' is a string -->
        <SubTree ID="Sub" out="{@goal}"/> <!-- warning: remapped to '@goal' -->
        --
        <Locate pose="{out}"/>
        <UnsetBlackboard key="@goal"/> <!-- warning: ignores -->
        """);
    rule.check(
        """
        <root BTCPP_format="4" main_tree_to_execute="Main">
          <BehaviorTree ID="Main"><SubTree ID="Sub"/></BehaviorTree> <!-- warning: default {=} -->
          <BehaviorTree ID="Sub"><Work/></BehaviorTree>
          <TreeNodesModel>
            <SubTree ID="Sub"><input_port name="goal" default="{=}"/></SubTree>
          </TreeNodesModel>
        </root>
        """);
  }

  @Test
  void leavesTheirNeighbours() {
    rule.check(
        """
        <Precondition if="x"><Work/></Precondition>
        <Timeout msec="5"><Sequence><Work _skipIf="x"/><Work/></Sequence></Timeout>
        <IfThenElse><Drive/><Work/><Work/></IfThenElse>
        <SetBlackboard output_key="fresh" value="a"/>
        <SetBlackboard output_key="fresh" value="b"/>
        <Script code="typed := 'a' .. 1"/>
        <Say text="{typed}"/>
        <SetBlackboard output_key="typed" value="b"/>
        <Sequence><Action ID="Work"/></Sequence>
        """);
  }

  @Test
  void saysNothingOfFormat3OrByDefault() {
    String nodes = "<ReactiveSequence><Action ID='Work'/></ReactiveSequence>";
    rule.check(Marked.file(nodes).replace("format='4'", "format='3'"));
    new Marked(CppBugs.RULE, Mode.DEFAULT).check(nodes);
  }

  @Test
  void mendsLongFormsUnderAReactiveSequence() {
    rule.mends(
        """
        <ReactiveSequence>
          <Condition ID="IsClear" name="a"/>
          <Decorator ID="Inverter"><Action ID="Work"/></Decorator>
        </ReactiveSequence>
        """,
        """
        <ReactiveSequence>
          <IsClear name="a"/>
          <Inverter><Action ID="Work"/></Inverter>
        </ReactiveSequence>
        """);
  }

  @Test
  void aSkipReachesATimeoutOnlyThroughNodesThatPassItOn() {
    rule.check(
        """
        <Timeout msec="5"><Inverter><Work _skipIf="x"/></Inverter></Timeout> <!-- warning: never expire -->
        <Timeout msec="5"><Inverter><Work/></Inverter></Timeout>
        <Timeout msec="5"><Sequence><Work _skipIf="x"/><Work/></Sequence></Timeout>
        <Timeout msec="5"><KeepRunningUntilFailure><Work _skipIf="x"/></KeepRunningUntilFailure></Timeout>
        """);
  }
}
