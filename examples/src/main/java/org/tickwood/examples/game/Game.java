package org.tickwood.examples.game;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.tickwood.Crowd;
import org.tickwood.Entry;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Program;
import org.tickwood.VirtualClock;

/** An intruder runs along a wall of 100,000 guards: {@code Game examples/game/guard.xml}. */
public final class Game {
  private static final int GUARDS = 100_000;
  private static final int FRAMES = 1_000;
  private static final Duration FRAME = Duration.ofMillis(20);

  /** How many guards the intruder passes in a frame, and how many can see him. */
  private static final int SPEED = 10;

  private static final int IN_SIGHT = 1_000;

  final Instance[] minds;
  final Crowd crowd;
  private final VirtualClock clock = new VirtualClock();
  private final Guard[] guards;
  private final Entry alarm;

  Game(Path tree, int count) throws IOException {
    Program program = new Loader(Guard.nodes()).entry("alarm", 0.0).load(tree);
    alarm = program.entry("alarm");
    guards = Stream.generate(Guard::new).limit(count).toArray(Guard[]::new);
    minds = Stream.of(guards).map(it -> program.newInstance(it, clock)).toArray(Instance[]::new);
    crowd = new Crowd(clock).executor(ForkJoinPool.commonPool(), 2);
    Stream.of(minds).forEach(crowd::add);
  }

  /** Returns the number of ticks that it took. */
  long play(int frames, IntSupplier think) {
    long ticks = 0;
    for (int frame = 0; frame < frames; frame++) {
      for (int passed = frame * SPEED; passed < (frame + 1) * SPEED; passed++) {
        minds[passed % minds.length].set(alarm, 0.0);
        minds[(passed + IN_SIGHT) % minds.length].set(alarm, 1.0);
      }
      clock.advance(FRAME);
      ticks += think.getAsInt();
    }
    return ticks;
  }

  long strikes() {
    return Stream.of(guards).mapToLong(guard -> guard.strikes).sum();
  }

  long watches() {
    return Stream.of(guards).mapToLong(guard -> guard.watches).sum();
  }

  public static void main(String[] arguments) throws IOException {
    Game game = new Game(Path.of(arguments[0]), GUARDS);
    long start = System.nanoTime();
    long ticks = game.play(FRAMES, game.crowd::tick);
    double millis = (System.nanoTime() - start) / 1e6 / FRAMES;
    System.out.printf(
        "%d guards, %d ticks and %.2f ms a frame, %d strikes, %d watches%n",
        GUARDS, ticks / FRAMES, millis, game.strikes(), game.watches());
  }
}
