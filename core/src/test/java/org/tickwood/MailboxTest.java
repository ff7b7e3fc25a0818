package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;

/** No mail is lost: not between a root entry's two names, and not to a tick that throws. */
class MailboxTest {
  private final Instance tree = new Rig(Engine.AUTO).start("<ScriptCondition code='stop'/>");
  private final Mailbox mailbox = tree.mailbox();

  /** Throws before it asks for the signal, until {@code x} is set. */
  private final Instance failing =
      new Rig(Engine.AUTO)
          .start("<Sequence><Script code='y := x'/><ScriptCondition code='stop'/></Sequence>");

  @Test
  void aDoubleIsPostedLikeAnyOtherValue() {
    Rig rig = new Rig(Engine.AUTO);
    rig.loader.entry("x", 0.0).entry("n", 0);
    Instance numbers = rig.start("<ScriptCondition code='x > n'/>");
    Mailbox mailbox = numbers.mailbox();
    mailbox.set("x", 1.0);
    mailbox.setDouble("x", 2.5);
    mailbox.setDouble("n", 2);
    numbers.tick();
    assertThat(numbers.get("x")).isEqualTo(2.5);
    assertThat(numbers.get("n")).isEqualTo(2);

    mailbox.setDouble("x", 3.5);
    mailbox.set("x", 4.5);
    numbers.tick();
    assertThat(numbers.get("x")).isEqualTo(4.5);
    assertThatThrownBy(() -> mailbox.setDouble("n", 0.5))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void theLastWriteCounts() {
    mailbox.set("stop", false);
    mailbox.set("x", 1);
    mailbox.setAll(Map.of("@x", 2));
    mailbox.set("x", 3);
    tree.tick();

    assertThat(tree.get("x")).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aTickThatThrowsDoesNotUseUpAPulse(boolean fallsBeforeThatTick) {
    failing.mailbox().signal("stop", true);
    failing.mailbox().signal("stop", !fallsBeforeThatTick);
    assertThatThrownBy(failing::tick).isInstanceOf(TickException.class);
    failing.mailbox().signal("stop", false);
    failing.set("x", 1);

    assertThat(failing.tick()).isEqualTo(Status.SUCCESS);
    assertThat(failing.tick()).isEqualTo(Status.FAILURE);
  }

  @Test
  void aPulseThatALaterTickHasSeenIsUsedUp() {
    failing.mailbox().signal("stop", true);
    assertThatThrownBy(failing::tick).isInstanceOf(TickException.class);
    failing.set("x", 1);
    assertThat(failing.tick()).isEqualTo(Status.SUCCESS);

    failing.mailbox().signal("stop", false);
    assertThat(failing.tick()).isEqualTo(Status.FAILURE);
  }

  @Test
  void aPulseThatDoesNotFitItsEntryFailsOneTick() {
    failing.set("stop", false);
    failing.set("x", List.of("dock"));
    failing.mailbox().signal("x", true);

    assertThatThrownBy(failing::tick).hasMessageContaining("from the mailbox");
    assertThat(failing.tick()).isEqualTo(Status.FAILURE);
  }

  @Test
  void aPulseIsSeenThoughTheOtherNameEndsIt() {
    mailbox.signal("stop", true);
    mailbox.set("@stop", false);

    assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
    assertThat(tree.tick()).isEqualTo(Status.FAILURE);
  }
}
