package org.tickwood.purity.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.node.Condition;
import org.tickwood.purity.Verdict.Level;

/** Users' classes in a loader or module of their own, compiled for the running Java version. */
class LoadersTest {
  private static final String CHECKS =
      """
      package acme;
      import java.util.*;
      import org.tickwood.node.Condition;
      public class Checks {
        interface Sensor { int read(); }
        static class Steady implements Sensor { public int read() { return 1; } }
        static class Counting implements Sensor { int n; public int read() { return n++; } }
        static Condition above(Sensor sensor) { return view -> sensor.read() > 0; }
        public static List<Condition> all() {
          return List.of(above(new Steady()), above(new Counting()));
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void readsClassesOfAnotherLoader() throws Exception {
    Javac.compile(folder, CHECKS);

    assertThat(levelsInOwnLoader()).containsExactly(Level.PURE, Level.EFFECT);
  }

  @Test
  void aMissingClassLeavesAConditionUnproven() throws Exception {
    Javac.compile(
        folder,
        """
        package acme;
        public class Checks {
          public static java.util.List<org.tickwood.node.Condition> all() {
            return java.util.List.of(view -> Driver.isReady());
          }
        }
        class Driver { static boolean isReady() { return true; } }
        """);
    Files.delete(folder.resolve("acme/Driver.class"));

    assertThat(levelsInOwnLoader()).containsExactly(Level.UNPROVEN);
  }

  @Test
  void readsAModuleThatIsClosedToReflection() throws Exception {
    Path module =
        Files.writeString(folder.resolve("module-info.java"), "module acme { exports acme; }");
    Javac.compile(folder, CHECKS, "--add-reads", "acme=ALL-UNNAMED", module.toString());
    ModuleLayer boot = ModuleLayer.boot();
    Configuration graph =
        boot.configuration().resolve(ModuleFinder.of(folder), ModuleFinder.of(), Set.of("acme"));
    ModuleLayer.Controller layer =
        ModuleLayer.defineModulesWithOneLoader(graph, List.of(boot), getClass().getClassLoader());
    layer.addReads(layer.layer().findModule("acme").orElseThrow(), Condition.class.getModule());

    assertThat(levels(layer.layer().findLoader("acme"))).containsExactly(Level.PURE, Level.EFFECT);
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_21)
  void readsPatternSwitchesAndSequencedCollections() throws Exception {
    Javac.compile(
        folder,
        """
        package acme;
        import java.util.*;
        import org.tickwood.node.Condition;
        public class Checks {
          sealed interface Order {}
          record Stop() implements Order {}
          record Go(List<String> via) implements Order {}
          static boolean isShort(Order order) {
            return switch (order) {
              case Stop stop -> true;
              case Go(List<String> via) when via.isEmpty() -> false;
              case Go(List<String> via) -> via.reversed().getFirst().equals("dock " + order);
            };
          }
          public static List<Condition> all() {
            List<String> shared = new ArrayList<>();
            return List.of(
                view -> isShort(new Go(List.of("a"))),
                view -> shared.reversed().removeLast().isEmpty(),
                view -> Thread.ofVirtual().start(() -> {}).isAlive());
          }
        }
        """);

    assertThat(levelsInOwnLoader()).containsExactly(Level.PURE, Level.EFFECT, Level.EFFECT);
  }

  private List<Level> levelsInOwnLoader() throws Exception {
    try (URLClassLoader loader = Javac.loader(folder)) {
      return levels(loader);
    }
  }

  private static List<Level> levels(ClassLoader loader) throws Exception {
    Verifier verifier = new Verifier();
    return Javac.conditions(loader).stream().map(each -> verifier.verify(each).level()).toList();
  }
}
