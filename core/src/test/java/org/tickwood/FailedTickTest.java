package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.tickwood.Rig.play;

import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;

/** What an error leaves behind: nothing running, no progress, and no other error lost. */
class FailedTickTest {
  private static final String THROWS = "<Script code='x := missing' _skipIf='!broken'/>";

  private final Rig rig = new Rig(Engine.INTERPRETED);

  private Instance start(Engine engine, String xml) {
    rig.loader.engine(engine).entry("broken", true);
    return rig.start(xml);
  }

  @OnBothEngines
  void aNodeThatWasCutShortStartsAfresh(Engine engine) {
    Instance tree =
        start(
            engine,
            "<Parallel success_count='2'>"
                + play("a", "S")
                + THROWS
                + play("b", "S")
                + "</Parallel>");
    assertThatThrownBy(tree::tick).isInstanceOf(TickException.class);
    rig.calls.clear();

    tree.set("broken", false);
    rig.expect(tree, "a:S b:S -> SUCCESS");
  }

  @OnBothEngines
  void whatAHaltHandlerThrowsGoesWithTheFirstErrorAndIsThrownOnce(Engine engine) {
    Instance tree =
        start(
            engine, "<Parallel><Sleep msec='9' _onHalted='y := absent'/>" + THROWS + "</Parallel>");
    Throwable failure = catchThrowable(tree::tick);
    assertThat(failure).hasMessageContaining("'missing'");
    assertThat(failure.getSuppressed()).singleElement().asString().contains("'absent'");

    tree.set("broken", false);
    tree.set("absent", 1);
    rig.expect(tree, "-> RUNNING");
    tree.halt();
    assertThat(tree.get("y")).hasToString("1");
  }

  @OnBothEngines
  void aRuleThatThrowsInAHaltStillHasItsChildHalted(Engine engine) {
    record Fragile() implements Rule {
      @Override
      public int after(Tick tick, int child, Status status) {
        return Move.give(status);
      }

      @Override
      public void halted(Tick tick, int last) {
        throw new IllegalStateException("cracked");
      }
    }
    rig.nodes.decorator("Fragile", setup -> new Fragile());
    Instance tree = start(engine, "<Fragile>" + play("a", "R") + "</Fragile>");
    rig.expect(tree, "a:R -> RUNNING");

    assertThatThrownBy(tree::halt).hasRootCauseMessage("cracked");
    assertThat(rig.calls).containsExactly("a:halted");
  }

  @OnBothEngines
  void anActionThatThrowsInAHaltSparesNoSibling(Engine engine) {
    rig.nodes.longAction(
        "Stuck",
        ports ->
            new Idle() {

              @Override
              public void halted(Tick tick) {
                throw new IllegalStateException("jammed");
              }
            });
    Instance tree = start(engine, "<Parallel><Stuck/>" + play("a", "R") + "</Parallel>");
    rig.expect(tree, "a:R -> RUNNING");

    assertThatThrownBy(tree::halt).hasRootCauseMessage("jammed");
    assertThat(rig.calls).containsExactly("a:halted");
  }

  @OnBothEngines
  void workThatAHaltStartedBeforeItFailedIsHaltedToo(Engine engine) {
    Instance tree =
        start(
            engine,
            "<TryCatch catch_on_halt='true'>%s<Parallel>%s%s</Parallel></TryCatch>"
                .formatted(play("work", "R"), play("tidy", "R"), THROWS));
    rig.expect(tree, "work:R -> RUNNING");

    assertThatThrownBy(tree::halt).hasMessageContaining("'missing'");
    assertThat(rig.calls).containsExactly("work:halted", "tidy:R", "tidy:halted");
  }

  @OnBothEngines
  void whatACatchStartsBeforeItThrowsIsHaltedToo(Engine engine) {
    String handler = "<Parallel>" + play("tidy", "R") + THROWS + "</Parallel>";
    String guarded = "<TryCatch catch_on_halt='true'>" + play("a", "R") + handler + "</TryCatch>";
    Instance tree =
        start(engine, "<Parallel _isolation='ordered'>" + guarded + THROWS + "</Parallel>");

    assertThatThrownBy(tree::tick).isInstanceOf(TickException.class);
    assertThat(rig.calls).containsExactly("a:R", "a:halted", "tidy:R", "tidy:halted");
  }
}
