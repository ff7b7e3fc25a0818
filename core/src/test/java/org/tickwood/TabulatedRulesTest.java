package org.tickwood;

import static org.tickwood.Rig.play;

import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.source.Mode;

/** Users' rules whose moves the generator asks for at load, in shapes that no built-in one has. */
class TabulatedRulesTest {
  private interface Fixed extends Rule {
    @Override
    default boolean ignoresTick() {
      return true;
    }
  }

  /** Starts with a given move, resumes at the first child, and passes a child's status on. */
  private record ResumingAtTheFirst(int firstMove) implements Fixed {
    @Override
    public int start(Tick tick) {
      return firstMove;
    }

    @Override
    public int resume(Tick tick, int last) {
      return 0;
    }

    @Override
    public int after(Tick tick, int child, Status status) {
      return Move.give(status);
    }
  }

  private final Rig rig = new Rig(Engine.INTERPRETED);

  private Instance start(Engine engine, Fixed rule, String children) {
    rig.nodes.control("Custom", setup -> rule);
    rig.loader.engine(engine);
    return rig.start("<Custom>" + children + "</Custom>");
  }

  @OnBothEngines
  void aChildThatIsLeftRunningIsHaltedWhenTheNodeEnds(Engine engine) {
    Fixed lastDecides = (tick, child, status) -> child == 0 ? 1 : Move.give(status);
    Instance tree = start(engine, lastDecides, play("a", "R") + play("b", "SRS"));
    rig.expect(tree, "a:R b:S a:halted -> SUCCESS");
    rig.expect(tree, "a:R b:R -> RUNNING");
    rig.expect(tree, "a:R b:S a:halted -> SUCCESS");
  }

  @OnBothEngines
  void runningAloneHaltsAChildThatWasPassedInTheSameTick(Engine engine) {
    Fixed lastAlone = (tick, child, status) -> child == 0 ? 1 : Move.RUNNING_ALONE;
    // By default the first child would be halted before the second starts.
    rig.loader.mode(Mode.COMPAT);
    Instance tree = start(engine, lastAlone, play("a", "R") + play("b", "R"));
    rig.expect(tree, "a:R b:R a:halted -> RUNNING");
    rig.expect(tree, "a:R b:R a:halted -> RUNNING");
  }

  @OnBothEngines
  void aRuleMayRunBeforeItHasTickedAnyChild(Engine engine) {
    Instance tree = start(engine, new ResumingAtTheFirst(Move.RUNNING), play("a", "RS"));
    rig.expect(tree, "-> RUNNING");
    rig.expect(tree, "a:R -> RUNNING");
    rig.expect(tree, "a:S -> SUCCESS");
    rig.expect(tree, "-> RUNNING");
  }

  @OnBothEngines
  void aRuleMayStartAtALaterChildAndResumeAtAnother(Engine engine) {
    Instance tree = start(engine, new ResumingAtTheFirst(1), play("a", "S") + play("b", "R"));
    rig.expect(tree, "b:R -> RUNNING");
    rig.expect(tree, "a:S b:halted -> SUCCESS");
  }

  @OnBothEngines
  void aRuleMayAlwaysStartAtALaterChild(Engine engine) {
    record OnlyTheSecond() implements Fixed {
      @Override
      public int start(Tick tick) {
        return 1;
      }

      @Override
      public int after(Tick tick, int child, Status status) {
        return Move.give(status);
      }
    }
    Instance tree = start(engine, new OnlyTheSecond(), play("a", "F") + play("b", "RS"));
    rig.expect(tree, "b:R -> RUNNING");
    rig.expect(tree, "b:S -> SUCCESS");
  }
}
