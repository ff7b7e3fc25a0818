package org.tickwood.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

/** A target for Jazzer: {@code tools/fuzz core org.tickwood.script.ScriptFuzz}. */
public final class ScriptFuzz {
  private ScriptFuzz() {}

  /** Any text is a script whose names stand in it, or is refused at a place within it. */
  public static void fuzzerTestOneInput(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    try {
      for (Script.Use use : Script.parse(text).uses()) {
        assertThat(text).contains(use.name().name());
      }
    } catch (ScriptSyntaxException refused) {
      assertThat(refused.offset()).isBetween(0, text.length());
    }
  }
}
