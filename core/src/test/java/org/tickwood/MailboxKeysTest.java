package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tickwood.model.Status;

/** A root entry has two names, {@code x} and {@code @x}, and mail to either is mail to it. */
class MailboxKeysTest {
  private final Instance tree = new Rig(Engine.AUTO).start("<ScriptCondition code='stop'/>");
  private final Mailbox mailbox = tree.mailbox();

  @Test
  void theLastWriteCounts() {
    mailbox.set("stop", false);
    mailbox.set("x", 1);
    mailbox.setAll(Map.of("@x", 2));
    mailbox.set("x", 3);
    tree.tick();

    assertThat(tree.get("x")).isEqualTo(3);
  }

  @Test
  void aPulseIsSeen() {
    mailbox.signal("stop", true);
    mailbox.set("@stop", false);

    assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
    assertThat(tree.tick()).isEqualTo(Status.FAILURE);
  }
}
