package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.Rig.play;

import org.tickwood.event.TickException;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/** Every start of a rule is followed by one result or one halt, wherever an error strikes. */
class InterruptedRuleTest {
  private static final String THROWS = "<Script code='x := missing'/>";

  private final Rig rig = new Rig(Engine.INTERPRETED);

  /**
   * Ticks its children until one gives a result. It promises to add no RUNNING, so it may have no
   * state.
   */
  private final class Hold implements Rule {
    private final Input<String> name;
    private final int children;

    Hold(RuleSetup setup) {
      setup.habits(Habit.INSTANT);
      name = setup.input("as", String.class);
      children = setup.children().count();
    }

    @Override
    public int start(Tick tick) {
      rig.calls.add(name.get(tick) + ":taken");
      return 0;
    }

    @Override
    public int resume(Tick tick, int last) {
      return 0;
    }

    @Override
    public int after(Tick tick, int child, Status status) {
      if (name.get(tick).equals("faulty")) {
        throw new IllegalStateException("cracked");
      }
      if (status == Status.RUNNING) {
        return child + 1 < children ? child + 1 : Move.RUNNING;
      }
      rig.calls.add(name.get(tick) + ":released");
      return Move.give(status);
    }

    @Override
    public void halted(Tick tick, int last) {
      rig.calls.add(name.get(tick) + ":halted@" + last);
    }
  }

  private Instance start(Engine engine, String xml) {
    rig.nodes.control("Hold", Hold::new);
    rig.loader.engine(engine);
    return rig.start(xml);
  }

  private void expectFailure(Instance tree, String calls) {
    assertThatThrownBy(tree::tick).isInstanceOf(TickException.class);
    tree.close();
    assertThat(String.join(" ", rig.calls)).isEqualTo(calls);
  }

  @OnBothEngines
  void rulesAboveAChildThatThrowsInTheirFirstTickAreHalted(Engine engine) {
    expectFailure(
        start(
            engine, "<Hold as='a'><Sequence><Hold as='b'>" + THROWS + "</Hold></Sequence></Hold>"),
        "a:taken b:taken b:halted@0 a:halted@0");
  }

  @OnBothEngines
  void aRuleThatThrowsItselfIsHalted(Engine engine) {
    expectFailure(
        start(engine, "<Hold as='faulty'><AlwaysSuccess/></Hold>"),
        "faulty:taken faulty:halted@-1");
  }

  @OnBothEngines
  void aRuleWithARunningChildIsHaltedOnce(Engine engine) {
    expectFailure(
        start(engine, "<Hold as='a'>" + play("w", "R") + THROWS + "</Hold>"),
        "a:taken w:R a:halted@0 w:halted");
  }

  @OnBothEngines
  void aRuleThatItsPreconditionKeptFromStartingIsNotHalted(Engine engine) {
    expectFailure(
        start(engine, "<Hold as='a'><Hold as='b' _skipIf='missing'><AlwaysSuccess/></Hold></Hold>"),
        "a:taken a:halted@0");
  }

  @OnBothEngines
  void aRuleWhosePostconditionThrowsIsNotHalted(Engine engine) {
    expectFailure(
        start(engine, "<Hold as='a' _post='x := missing'><AlwaysSuccess/></Hold>"),
        "a:taken a:released");
  }

  @OnBothEngines
  void aRuleThatHasGivenItsResultIsNotHaltedWhenAChildsHaltThrows(Engine engine) {
    Instance tree =
        start(
            engine,
            "<Hold as='a'><Hold as='b'><Sleep msec='9' _onHalted='x := missing'/>"
                + play("w", "RS")
                + "</Hold></Hold>");
    rig.expect(tree, "a:taken b:taken w:R -> RUNNING");
    expectFailure(tree, "w:S b:released a:halted@0");
  }

  @OnBothEngines
  void aRuleThatBeginsInAHaltIsHaltedWhenItsChildThrows(Engine engine) {
    expectFailure(
        start(
            engine,
            "<TryCatch catch_on_halt='true'>"
                + THROWS
                + "<Hold as='a'>"
                + THROWS
                + "</Hold></TryCatch>"),
        "a:taken a:halted@0");
  }

  @OnBothEngines
  void whatSuchAHaltWritesUnderASnapshotIsKept(Engine engine) {
    rig.loader.entry("n", 0);
    Instance tree =
        start(
            engine,
            """
        <Parallel _isolation='snapshot'>
          <ScriptCondition code='n == 0'/>
          <TryCatch catch_on_halt='true'><Script code='n += 10; x := missing'/><Script code='n += 1'/></TryCatch>
        </Parallel>
        """);
    expectFailure(tree, "");
    assertThat(tree.get("n")).isEqualTo(1);
  }
}
