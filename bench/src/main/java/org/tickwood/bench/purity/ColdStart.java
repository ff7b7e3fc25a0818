package org.tickwood.bench.purity;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.tickwood.node.Condition;
import org.tickwood.purity.Verdict;
import org.tickwood.purity.bytecode.Verifier;

/** How long the first 100 verifications take in a new JVM, class loading included. */
public final class ColdStart {
  private static final int RUNS = 11;
  private static final int COPIES = 5;
  private static final int REPEATS = 1_000;

  private ColdStart() {}

  public static void main(String[] arguments) throws Exception {
    if (arguments.length > 0) {
      measure();
      return;
    }
    double[] cold = new double[RUNS];
    double[] repeat = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      List<String> figures = inNewJvm().lines().toList();
      cold[run] = Double.parseDouble(figures.get(0));
      repeat[run] = Double.parseDouble(figures.get(1));
    }
    report("100 different conditions, cold", cold);
    report("100,000 more uses of them", repeat);
  }

  private static void report(String what, double[] millis) {
    Arrays.sort(millis);
    System.out.printf(
        Locale.ROOT,
        "%s: median %.0f ms (%.0f to %.0f over %d JVMs)%n",
        what,
        millis[RUNS / 2],
        millis[0],
        millis[RUNS - 1],
        RUNS);
  }

  private static String inNewJvm() throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process child =
        new ProcessBuilder(
                java,
                "-cp",
                System.getProperty("java.class.path"),
                ColdStart.class.getName(),
                "once")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String output = new String(child.getInputStream().readAllBytes(), UTF_8);
    if (child.waitFor() != 0) {
      throw new IllegalStateException("The measuring JVM failed");
    }
    return output;
  }

  private static void measure() throws ReflectiveOperationException {
    List<Condition> conditions = new ArrayList<>();
    for (int copy = 0; copy < COPIES; copy++) {
      Class<?> type = new Copier().loadClass(Copier.COPIED);
      for (Object condition : (List<?>) ((Supplier<?>) type.getConstructor().newInstance()).get()) {
        conditions.add((Condition) condition);
      }
    }
    long start = System.nanoTime();
    Verifier verifier = new Verifier();
    prove(verifier, conditions);
    long first = System.nanoTime();
    for (int i = 0; i < REPEATS; i++) {
      prove(verifier, conditions);
    }
    long end = System.nanoTime();
    System.out.println((first - start) / 1e6);
    System.out.println((end - first) / 1e6);
  }

  private static void prove(Verifier verifier, List<Condition> conditions) {
    for (Condition condition : conditions) {
      Verdict verdict = verifier.verify(condition);
      if (verdict.level().compareTo(Verdict.Level.READS_OUTSIDE_STATE) > 0) {
        throw new IllegalStateException(verdict.explain());
      }
    }
  }

  /** Defines the conditions' classes anew, so that no copy profits from another's verdict. */
  private static final class Copier extends ClassLoader {
    static final String COPIED = TypicalConditions.class.getName();

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.startsWith(COPIED)) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
        byte[] bytes = file.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}
