package org.tickwood.examples.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CrowdTest {
  @Test
  void allCoresPlayTheSameGameAsOne() throws IOException {
    Crowd alone = new Crowd(Path.of("game/guard.xml"), 100_000);
    Crowd together = new Crowd(Path.of("game/guard.xml"), 100_000);
    alone.play(20, false);
    together.play(20, true);
    assertThat(together.strikes()).isPositive().isEqualTo(alone.strikes());
  }
}
