package org.tickwood.purity.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.node.Condition;
import org.tickwood.purity.Verdict.Level;

/**
 * Generates conditions that pass shared and new objects through collections, streams and lambdas,
 * and runs them. Whichever really changes the shared objects must have been refused.
 */
class SoundnessTest {
  private static final int PROGRAMS = 150;
  private static final long SEED = 7;

  private static final String TEMPLATE =
      """
      package acme;
      import java.util.*;
      import java.util.concurrent.atomic.*;
      import java.util.function.*;
      import java.util.stream.*;
      import org.tickwood.node.*;
      public class Checks {
        static final class Box implements Cloneable {
          int n; Box next = this;
          Box link(Box to) { next = to; return this; }
          Box twin() { try { return (Box) clone(); } catch (Exception e) { throw new Error(e); } }
        }
        record Pair(Box left, Box right) {}
        static final class Carrier extends RuntimeException { Box box; }
        static Box box; static List<Box> list; static Box[] array; static Map<Box, Box> map;
        static Box thrown(Box b) {
          try { Carrier c = new Carrier(); c.box = b; throw c; } catch (Carrier c) { return c.box; }
        }
        static Box last(Box b, int depth) { return depth == 0 ? b : last(b.next, depth - 1); }
        static <T> T with(T value, Consumer<T> action) { action.accept(value); return value; }
        static String state() {
          return box.n + " " + box.next + list + Arrays.toString(array) + map;
        }
        public static boolean changes(Condition condition) {
          box = new Box(); array = new Box[] {box};
          list = new ArrayList<>(List.of(box)); map = new HashMap<>(Map.of(box, box));
          String before = state();
          try { condition.test(null); } catch (RuntimeException e) { }
          return !before.equals(state());
        }
        public static List<Condition> all() { return List.of(%s); }
      }
      """;

  /** For each type, its shared object, a new one, and ways to get one from others. */
  private static final Map<Character, List<String>> FORMS =
      Map.of(
          'B',
          List.of(
              "box",
              "new Box()",
              "#B.next",
              "#B.twin()",
              "new Box().link(#B)",
              "last(#B, 2)",
              "thrown(#B)",
              "new Pair(#B, #B).right()",
              "#L.get(0)",
              "#L.iterator().next()",
              "#A[0]",
              "#M.getOrDefault(#B, #B)",
              "#M.computeIfAbsent(#B, @ -> #B)",
              "#S.findFirst().orElse(#B)",
              "#M.entrySet().iterator().next().getKey()",
              "#S.reduce(#B, (@, @2) -> @2)",
              "Optional.of(#B).map(@ -> @.next).orElseGet(() -> #B)",
              "Objects.requireNonNull(#B)",
              "new AtomicReference<Box>(#B).getAndUpdate(@ -> #B)",
              "new ArrayDeque<Box>(#L).poll()",
              "Function.<Box>identity().andThen(@ -> @.next).apply(#B)",
              "Collections.max(#L, Comparator.comparingInt((Box @) -> @.n))",
              "(#B.n == 0 ? #B : #B)"),
          'L',
          List.of(
              "list",
              "new ArrayList<Box>(List.of(new Box()))",
              "new ArrayList<Box>(#L)",
              "#L.subList(0, 1)",
              "Arrays.<Box>asList(#A)",
              "Collections.<Box>synchronizedList(#L)",
              "new LinkedList<Box>(#M.values())",
              "#S.collect(Collectors.<Box>toList())",
              "#S.collect(Collectors.<Box, List<Box>>toCollection(() -> #L))",
              "#S.collect(Collectors.groupingBy((Box @) -> 0)).get(0)",
              "Checks.<List<Box>>with(#L, @ -> @.add(0, #B))",
              "Checks.<List<Box>>with(#L, @ -> @.replaceAll(@2 -> #B))",
              "Checks.<List<Box>>with(#L, @ -> @.subList(0, 1).set(0, #B))"),
          'A',
          List.of(
              "array",
              "(new Box[] {new Box()})",
              "(new Box[] {#B})",
              "#A.clone()",
              "Arrays.<Box>copyOf(#A, 1)",
              "#L.toArray(new Box[1])",
              "#S.toArray(Box[]::new)",
              "(new Box[][] {#A})[0]",
              "Checks.<Box[]>with(#A, @ -> System.arraycopy(#A, 0, @, 0, 1))",
              "Checks.<Box[]>with(#A, @ -> Arrays.asList(@).set(0, #B))"),
          'M',
          List.of(
              "map",
              "new HashMap<Box, Box>(Map.of(new Box(), new Box()))",
              "new HashMap<Box, Box>(#M)",
              "#S.collect(Collectors.<Box, Box, Box>toMap(@ -> @, @ -> #B))",
              "Checks.<Map<Box, Box>>with(#M, @ -> @.merge(#B, #B, (@2, @3) -> @3))",
              "Checks.<Map<Box, Box>>with(#M, @ -> @.entrySet().forEach(@2 -> @2.setValue(#B)))"),
          'S',
          List.of(
              "list.stream()",
              "Stream.of(new Box())",
              "#L.stream()",
              "Arrays.<Box>stream(#A)",
              "#M.keySet().stream()",
              "#S.<Box>map(@ -> @.next)",
              "#S.<Box>map(Box::twin)",
              "#S.<Box>flatMap(@ -> #S)",
              "Stream.<Box>concat(#S, #S).skip(1)",
              "Stream.<Box>iterate(#B, @ -> #B).skip(1).limit(1)"));

  private static final List<String> WRITES =
      List.of(
          "#B.n++",
          "#B.next.n++",
          "#B.link(#B)",
          "#L.set(0, #B)",
          "#A[0] = #B",
          "#M.keySet().clear()",
          "#S.forEach(@ -> @.n++)");

  private final Random random = new Random(SEED);
  private int names;

  @Test
  void whatChangesSharedObjectsIsRefused(@TempDir Path folder) throws Exception {
    List<String> bodies = Stream.generate(() -> expand(pick(WRITES), 3)).limit(PROGRAMS).toList();
    Javac.compile(
        folder,
        TEMPLATE.formatted(
            bodies.stream()
                .map("view -> { %s; return true; }"::formatted)
                .collect(Collectors.joining(",\n"))));

    Verifier verifier = new Verifier();
    int changing = 0;
    int passed = 0;
    try (URLClassLoader loader = Javac.loader(folder)) {
      Method changes = loader.loadClass("acme.Checks").getMethod("changes", Condition.class);
      List<Condition> conditions = Javac.conditions(loader);
      for (int i = 0; i < PROGRAMS; i++) {
        Level level = verifier.verify(conditions.get(i)).level();
        if ((boolean) changes.invoke(null, conditions.get(i))) {
          assertThat(level).as(bodies.get(i)).isEqualTo(Level.EFFECT);
          changing++;
        } else if (level != Level.EFFECT) {
          passed++;
        }
      }
    }
    assertThat(changing).as("programs with an effect").isGreaterThan(PROGRAMS / 5);
    assertThat(passed).as("programs that were let through").isGreaterThan(PROGRAMS / 5);
  }

  /** Replaces each {@code #T} by an expression of that type, and {@code @} by a new name. */
  private String expand(String form, int depth) {
    return Pattern.compile("#(.)")
        .matcher(form.replace("@", "v" + names++ + "_"))
        .replaceAll(
            hole -> {
              List<String> forms = FORMS.get(hole.group(1).charAt(0));
              String leaf = forms.get(random.nextInt(4) == 0 ? 0 : 1);
              return depth == 0 ? leaf : expand(pick(forms), depth - 1);
            });
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
