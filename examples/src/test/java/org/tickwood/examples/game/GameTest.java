package org.tickwood.examples.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tickwood.Instance;

class GameTest {
  @Test
  void theCrowdPlaysTheGameOfAPlainLoopInFarFewerTicks() throws IOException {
    Game polled = new Game(Path.of("game/guard.xml"), 10_000);
    Game sleeping = new Game(Path.of("game/guard.xml"), 10_000);
    long allTicks =
        polled.play(
            600,
            () -> {
              Stream.of(polled.minds).forEach(Instance::tick);
              return polled.minds.length;
            });
    assertThat(sleeping.play(600, sleeping.crowd::tick)).isLessThan(allTicks / 20);
    assertThat(sleeping.strikes()).isPositive().isEqualTo(polled.strikes());
    assertThat(sleeping.watches()).isGreaterThan(10_000).isEqualTo(polled.watches());
  }
}
