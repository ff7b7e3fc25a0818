package org.tickwood.advice;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.check.UnreachableChild;

class UnreachableChildTest {
  @Test
  void findsTheFirstChildThatIsCutOff() {
    new Marked(UnreachableChild.RULE)
        .check(
            """
            <Fallback>
              <ForceSuccess><Work/></ForceSuccess>
              <Work/> <!-- warning: ForceSuccess before it never fails -->
              <Work/>
            </Fallback>
            <IfThenElse>
              <AlwaysSuccess/>
              <Work/>
              <Work/> <!-- warning: never fails -->
            </IfThenElse>
            <Repeat num_cycles="0">
              <Work/> <!-- warning: run it 0 times -->
            </Repeat>
            <Switch2 variable="{x}" case_1="a" case_2="a">
              <Work/>
              <Work/> <!-- warning: also 'a' -->
              <Work/>
            </Switch2>
            <Repeat num_cycles="-1"><Work/></Repeat>
            <Work/> <!-- warning: Repeat before it never succeeds -->
            """);
  }

  @Test
  void aSubtreeThatOnlyKeepsAPlaceGivesANote() {
    new Marked(UnreachableChild.RULE)
        .check(
            """
            <root BTCPP_format="4" main_tree_to_execute="Main">
              <BehaviorTree ID="Main"><Fallback>
                <SubTree ID="Later"/>
                <Work/> <!-- note: never fails -->
              </Fallback></BehaviorTree>
              <BehaviorTree ID="Later"><AlwaysSuccess/></BehaviorTree>
            </root>
            """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<AlwaysFailure _skipIf='x'/><Work/>",
        "<RunOnce><AlwaysFailure/></RunOnce><Work/>",
        "<Fallback><Timeout msec='5'><Sleep msec='9'/></Timeout><Work/></Fallback>",
        "<Fallback><Custom><AlwaysSuccess/></Custom><Work/></Fallback>",
        "<Fallback><Repeat num_cycles='-1'><Work/></Repeat><Work/></Fallback>",
        "<Repeat num_cycles='{n}'><Work/></Repeat><Work/>",
        "<Work/><AlwaysFailure/>"
      })
  void leavesAChildThatSomethingLeadsTo(String nodes) {
    new Marked(UnreachableChild.RULE).check(nodes);
  }

  @Test
  void aBranchNeedsItsResultAndARememberedPositionMayPassAnObstacle() {
    new Marked(UnreachableChild.RULE)
        .check(
            """
            <IfThenElse><AlwaysSuccess/><Work/></IfThenElse>
            <IfThenElse>
              <AlwaysFailure/>
              <Work/> <!-- warning: never succeeds -->
              <Work/>
            </IfThenElse>
            <ForceSuccess>
              <PersistentSequence current_child_idx="{at}"><AlwaysFailure/><Work/></PersistentSequence>
            </ForceSuccess>
            <SequenceWithMemory>
              <AlwaysFailure/>
              <Work/> <!-- warning: never succeeds -->
            </SequenceWithMemory>
            """);
  }
}
