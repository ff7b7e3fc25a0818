package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;

import eu.maveniverse.domtrip.DomTripException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tickwood.engine.ticking.Node;
import org.tickwood.xml.XmlReader;

/** Runs the engine in a class loader that has no ASM, so that generating a class fails. */
class WithoutGenerationTest {
  @Test
  void theDefaultEngineGoesOnInterpreting() throws Exception {
    URL[] path =
        Stream.of(Loader.class, Counter.class, DomTripException.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .toArray(URL[]::new);
    try (URLClassLoader isolated = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
      Supplier<?> counter =
          (Supplier<?>) isolated.loadClass(Counter.class.getName()).getConstructor().newInstance();
      assertThat(counter.get()).isEqualTo("counted 80000 on a BranchNode");
    }
  }

  public static final class Counter implements Supplier<String> {
    @Override
    public String get() {
      Program program =
          new Loader(new Nodes())
              .entry("n", 0)
              .load(XmlReader.read("tree.xml", "<Inverter><Script code='n += 1'/></Inverter>"));
      Instance instance = program.newInstance();
      for (int i = 0; i < 80_000; i++) {
        instance.tick();
      }
      for (int i = 0; i < 30_000 && !(program.machine().entry() instanceof Node); i++) {
        LockSupport.parkNanos(1_000_000);
      }
      return "counted "
          + instance.get("n")
          + " on a "
          + program.machine().entry().getClass().getSimpleName();
    }
  }
}
