package org.tickwood.purity.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Date;
import java.util.HexFormat;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.Type;

/** A slip in {@code library.txt} would otherwise show only when a condition uses that line. */
class LibraryTest {
  /** Types of Java versions after 17. */
  private static final Set<String> LATER = Set.of("java.lang.IO", "java.lang.Thread$Builder");

  private static final String TERM =
      "([0-5]|last|all|odd|even|new|inner|spare|input|agent|shared|member)(\\.(items|keys|backing|in|out))*";
  private static final String TERMS = "%1$s( %1$s)*".formatted(TERM);
  private static final String CALL = "call ([0-5]|last)( %1$s(,%1$s)*)*".formatted(TERM);
  private static final String EXPRESSION = "(%s|%s|copy %s)".formatted(TERMS, CALL, TERM);
  private static final String STEP =
      String.join(
          "|",
          CALL,
          "(return|throw|%s\\.\\w+ \\+=) %s".formatted(TERM, EXPRESSION),
          "(write|advance|print|compare|own|log|lookup) " + TERMS,
          "equal %1$s %1$s".formatted(TERM),
          "lock|unlock|ask|await|outside|clock|apply|memoise|defer (1|last)",
          "(effect|unproven|message) [a-zA-Z/ ]+");

  private static final Set<String> WARNINGS =
      Set.of("write", "advance", "own", "await", "memoise", "effect", "message", "unproven");

  @SuppressWarnings({"JdkObsolete", "JavaUtilDate", "UnnecessaryStringBuilder"})
  private static final List<Supplier<Object>> SAMPLES =
      List.of(
          () -> "a",
          () -> new StringBuilder("ab"),
          () -> new ArrayList<>(List.of("b", "a")),
          () -> new LinkedList<>(List.of("b", "a")),
          () -> new Vector<>(List.of("b", "a")),
          () -> new ArrayDeque<>(List.of("b", "a")),
          () -> new PriorityQueue<>(List.of("b", "a")),
          () -> new LinkedBlockingDeque<>(List.of("b", "a")),
          () -> new CopyOnWriteArrayList<>(List.of("b", "a")),
          () -> new TreeSet<>(List.of("b", "a")),
          () -> new TreeMap<>(Map.of("a", "b")),
          () -> new ConcurrentHashMap<>(Map.of("a", "b")),
          () -> new AtomicLong(1),
          () -> new AtomicReference<>("b"),
          () -> new AtomicIntegerArray(new int[] {1}),
          () -> BitSet.valueOf(new long[] {5}),
          () -> ByteBuffer.wrap(new byte[16]),
          () -> CharBuffer.wrap(new char[16]),
          () -> new Point(1, 2),
          () -> new Rectangle(1, 2, 3, 4),
          () -> AffineTransform.getRotateInstance(1),
          () -> new Date(1),
          () -> new Semaphore(1),
          () -> Duration.ofSeconds(1),
          () -> HexFormat.of(),
          () -> StandardCharsets.UTF_8,
          () -> BigDecimal.TEN);

  @Test
  void everySectionNamesAType() {
    assertThat(Library.sections().keySet())
        .filteredOn(name -> !name.endsWith(".*") && !LATER.contains(name))
        // Core does not have Kotlin's library. The Kotlin example's tests look for these.
        .filteredOn(name -> !name.startsWith("kotlin."))
        .allSatisfy(name -> assertThat(Classes.load(getClass(), name)).as(name).isNotNull());
  }

  @Test
  void everyStepIsWellFormed() {
    List<String> steps =
        Library.sections().values().stream()
            .flatMap(List::stream)
            .filter(line -> !Set.of("constant", "empty", "lazy").contains(line))
            .flatMap(line -> Library.steps(line.substring(line.indexOf(" =") + 2)).stream())
            .map(words -> String.join(" ", words))
            .distinct()
            .toList();

    assertThat(steps).isNotEmpty().allSatisfy(step -> assertThat(step).matches(STEP));
  }

  /** These change an operand, although their names do not say so. */
  @ParameterizedTest
  @CsvSource({
    "java.io.PrintWriter, checkError, ()Z",
    "java.io.PrintStream, checkError, ()Z",
    "java.io.ObjectOutputStream, <init>, (Ljava/io/OutputStream;)V",
    "java.io.ObjectInputStream, <init>, (Ljava/io/InputStream;)V",
    "java.io.ObjectInputStream, available, ()I",
    "java.util.zip.GZIPOutputStream, <init>, (Ljava/io/OutputStream;)V",
    "java.util.zip.GZIPInputStream, <init>, (Ljava/io/InputStream;)V",
    "java.util.jar.JarInputStream, <init>, (Ljava/io/InputStream;)V",
    "java.io.PipedWriter, <init>, (Ljava/io/PipedReader;)V",
    "java.io.SequenceInputStream, <init>, (Ljava/util/Enumeration;)V",
    "java.nio.CharBuffer, getChars, (II[CI)V",
    "java.lang.CharSequence, getChars, (II[CI)V",
    "java.nio.file.Path, toUri, ()Ljava/net/URI;",
    "java.util.concurrent.Phaser, <init>, (Ljava/util/concurrent/Phaser;I)V",
    "java.time.chrono.IsoChronology, resolveDate, (Ljava/util/Map;Ljava/time/format/ResolverStyle;)Ljava/time/LocalDate;",
    "java.awt.geom.Path2D, contains, (Ljava/awt/geom/PathIterator;DD)Z"
  })
  void aHiddenEffectIsListed(Class<?> type, String name, String descriptor) {
    Model model = new Library(new Classes()).model(new Callee(type, name, descriptor));

    assertThat(model).isNotNull();
    assertThat(model.steps())
        .extracting(step -> step.get(0))
        .containsAnyOf("write", "advance", "effect");
  }

  /** A method that returns nothing and is modelled as doing nothing has been overlooked. */
  @Test
  void noVoidMethodIsCaughtByAWildcardThatOnlyReads() {
    Library library = new Library(new Classes());
    List<String> overlooked = new ArrayList<>();
    for (String name : Library.sections().keySet()) {
      Class<?> type = Classes.load(getClass(), name);
      for (Method method : type == null ? new Method[0] : type.getMethods()) {
        Model model =
            library.model(new Callee(type, method.getName(), Type.getMethodDescriptor(method)));
        if (method.getReturnType() == void.class
            && method.getDeclaringClass() != Object.class
            && model != null
            && (model.steps().isEmpty() || model.steps().equals(List.of(List.of("outside"))))) {
          overlooked.add(method.toString());
        }
      }
    }

    assertThat(overlooked).isEmpty();
  }

  /** Calls, on real objects, every method that the table says changes nothing. */
  @Test
  void whatIsSaidOnlyToReadLeavesRealObjectsAsTheyWere() {
    Library library = new Library(new Classes());
    List<String> changed = new ArrayList<>();
    int called = 0;
    for (Supplier<Object> sample : SAMPLES) {
      Class<?> type = sample.get().getClass();
      for (Method method : type.getMethods()) {
        Model model =
            library.model(new Callee(type, method.getName(), Type.getMethodDescriptor(method)));
        if (model == null
            || model.steps().stream().anyMatch(step -> WARNINGS.contains(step.get(0)))) {
          continue;
        }
        Object receiver = sample.get();
        Object[] arguments =
            Stream.of(method.getParameterTypes()).map(LibraryTest::sampleOf).toArray();
        String before = state(receiver, arguments);
        try {
          method.invoke(receiver, arguments);
          called++;
        } catch (ReflectiveOperationException | IllegalArgumentException unsuitableArguments) {
          continue;
        }
        if (!before.equals(state(receiver, arguments))) {
          changed.add(method.toString());
        }
      }
    }

    assertThat(changed).isEmpty();
    assertThat(called).isGreaterThan(500);
  }

  private static Object sampleOf(Class<?> type) {
    if (type.isPrimitive()) {
      return Array.get(Array.newInstance(type, 1), 0);
    }
    if (type.isArray()) {
      return Array.newInstance(type.getComponentType(), 8);
    }
    return SAMPLES.stream().map(Supplier::get).filter(type::isInstance).findFirst().orElse(null);
  }

  private static String state(Object receiver, Object[] arguments) {
    return receiver + Arrays.deepToString(arguments);
  }
}
