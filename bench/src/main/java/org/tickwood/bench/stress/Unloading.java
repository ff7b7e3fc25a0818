package org.tickwood.bench.stress;

import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import org.tickwood.Engine;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.xml.XmlReader;

/** Loads, ticks and drops 10,000 programs, and checks that their generated classes go. */
public final class Unloading {
  private static final int PROGRAMS = 10_000;
  private static final int MOST_LEFT = 100;

  private Unloading() {}

  public static void main(String[] arguments) {
    ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
    Loader loader = new Loader(new Nodes()).engine(Engine.GENERATED);
    loadAndTick(loader, 0);
    long heap = Soak.usedHeap();
    int before = classes.getLoadedClassCount();
    long defined = classes.getTotalLoadedClassCount();
    IntStream.range(0, PROGRAMS).forEach(i -> loadAndTick(loader, i));
    heap = Soak.usedHeap() - heap;
    int left = classes.getLoadedClassCount() - before;
    System.out.printf(
        "%,d programs defined %,d classes; %d are left, and the heap changed by %+,d bytes%n",
        PROGRAMS, classes.getTotalLoadedClassCount() - defined, left, heap);
    System.exit(left < MOST_LEFT ? 0 : 1);
  }

  private static void loadAndTick(Loader loader, int number) {
    loader
        .load(
            XmlReader.read(
                "tree.xml",
                "<Sequence><Script code='x := " + number + "'/><Sleep msec='1'/></Sequence>"))
        .newInstance()
        .tick();
  }
}
