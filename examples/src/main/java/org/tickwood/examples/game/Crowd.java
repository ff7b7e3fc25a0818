package org.tickwood.examples.game;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tickwood.Entry;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Program;

/** 100,000 guards chase one intruder: {@code Crowd examples/game/guard.xml}. */
public final class Crowd {
  private static final int GUARDS = 100_000;
  private static final int FRAMES = 1_000;

  private final Guard[] guards;
  private final Instance[] minds;
  private final Entry intruder;

  Crowd(Path tree, int count) throws IOException {
    Program program = new Loader(Guard.nodes()).load(tree);
    intruder = program.entry("intruder");
    guards = IntStream.range(0, count).mapToObj(i -> new Guard(i % 200)).toArray(Guard[]::new);
    minds = Stream.of(guards).map(program::newInstance).toArray(Instance[]::new);
  }

  /** An instance may move between threads, as long as one at a time ticks it. */
  void frame(Stream<Instance> all, double intruderAt) {
    all.forEach(
        mind -> {
          mind.set(intruder, intruderAt);
          mind.tick();
        });
  }

  void play(int frames, boolean onAllCores) {
    for (int frame = 0; frame < frames; frame++) {
      Stream<Instance> all = Stream.of(minds);
      frame(onAllCores ? all.parallel() : all, 100 + 50 * Math.sin(frame / 200.0));
    }
  }

  long strikes() {
    return Stream.of(guards).mapToLong(guard -> guard.strikes).sum();
  }

  public static void main(String[] arguments) throws IOException {
    Crowd crowd = new Crowd(Path.of(arguments[0]), GUARDS);
    long start = System.nanoTime();
    crowd.play(FRAMES, true);
    double millis = (System.nanoTime() - start) / 1e6 / FRAMES;
    System.out.printf("%d guards, %.2f ms a frame, %d strikes%n", GUARDS, millis, crowd.strikes());
  }
}
