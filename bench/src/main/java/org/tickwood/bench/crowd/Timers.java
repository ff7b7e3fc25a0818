package org.tickwood.bench.crowd;

import java.time.Duration;
import java.util.stream.IntStream;
import org.tickwood.Crowd;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.VirtualClock;
import org.tickwood.xml.XmlReader;

/** A frame in which every agent is in a Sleep, and the one in which all of those end. */
public final class Timers {
  private static final int FRAMES = 200_000;

  private Timers() {}

  public static void main(String[] arguments) {
    Program program = new Loader(new Nodes()).load(XmlReader.read("t", "<Sleep msec='3600000'/>"));
    for (int count : new int[] {1_000, 1_000_000}) {
      VirtualClock clock = new VirtualClock();
      Crowd crowd = new Crowd(clock);
      IntStream.range(0, count).forEach(i -> crowd.add(program.newInstance(null, clock)));
      crowd.tick();
      crowd.tick();
      long ticks = 0;
      long start = System.nanoTime();
      for (int frame = 0; frame < FRAMES; frame++) {
        ticks += crowd.tick();
      }
      long idle = (System.nanoTime() - start) / FRAMES;
      clock.advance(Duration.ofHours(1));
      start = System.nanoTime();
      int woken = crowd.tick();
      System.out.printf(
          "%,d agents: %,d ns for an idle frame, with %d ticks; %,d woken at %,d ns each%n",
          count, idle, ticks, woken, (System.nanoTime() - start) / woken);
    }
  }
}
