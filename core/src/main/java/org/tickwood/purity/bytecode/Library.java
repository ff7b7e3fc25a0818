package org.tickwood.purity.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.tickwood.node.Baseline;
import org.tickwood.node.BooleanOutput;
import org.tickwood.node.Cell;
import org.tickwood.node.ChildPicker;
import org.tickwood.node.Children;
import org.tickwood.node.Counter;
import org.tickwood.node.Dice;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.Flags;
import org.tickwood.node.IntOutput;
import org.tickwood.node.LongOutput;
import org.tickwood.node.Output;
import org.tickwood.node.Permit;
import org.tickwood.node.Tick;
import org.tickwood.node.Timer;

/** The contents of {@code library.txt}, whose first lines explain its format. */
final class Library {
  private static final String CONSTANT = "constant";
  private static final String LAZY = "lazy";
  private static final String EMPTY = "empty";

  /** Apart, so that these classes are loaded only for a rule. */
  private static final class Handles {
    static final Set<Class<?>> ALL =
        Set.of(
            Tick.class,
            Cell.class,
            Counter.class,
            Flags.class,
            Timer.class,
            Baseline.class,
            Children.class,
            Dice.class,
            ChildPicker.class,
            Permit.class,
            Output.class,
            BooleanOutput.class,
            DoubleOutput.class,
            IntOutput.class,
            LongOutput.class);
  }

  /** The lines of each type's and package's section. They are taken apart only when needed. */
  private static final Map<String, List<String>> SECTIONS = readSections();

  private final Classes classes;
  private final boolean isForRules;
  private final Map<List<?>, @Nullable Model> models = new HashMap<>();
  private final Map<Class<?>, Boolean> described = new HashMap<>();
  private final Map<Class<?>, Boolean> constant = new HashMap<>();

  Library(Classes classes) {
    this(classes, false);
  }

  /** To a rule, what it was set up with is no outside world: the prover supplies its own. */
  Library(Classes classes, boolean isForRules) {
    this.isForRules = isForRules;
    this.classes = classes;
  }

  static Map<String, List<String>> sections() {
    return SECTIONS;
  }

  /** Whether the type's methods are looked up here before their code is read. */
  boolean describes(Class<?> type) {
    Boolean answer = described.get(type);
    if (answer == null) {
      answer = Classes.isJdk(type);
      for (Class<?> part : classes.lineage(type)) {
        answer |= !Classes.isJdk(part) && (SECTIONS.containsKey(part.getName()) || isHandle(part));
      }
      described.put(type, answer);
    }
    return answer;
  }

  /** Whether what an object of this type answers cannot change. */
  boolean isConstant(Class<?> type) {
    Boolean answer = constant.get(type);
    if (answer == null) {
      answer = false;
      for (Class<?> part : classes.lineage(type)) {
        answer |= section(part).contains(CONSTANT);
      }
      constant.put(type, answer);
    }
    return answer;
  }

  /** Whether an object of this type calls its function once, and keeps the result. */
  boolean isLazy(Class<?> type) {
    for (Class<?> part : classes.lineage(type)) {
      if (section(part).contains(LAZY)) {
        return true;
      }
    }
    return false;
  }

  /** Whether an object of this very class never holds anything. */
  boolean isEmpty(Class<?> type) {
    return section(type).contains(EMPTY);
  }

  /** Whether a method builds a function or a lazy value that calls nothing but its operands. */
  boolean composes(Callee callee) {
    Model model = model(callee);
    if (model != null) {
      for (List<String> step : model.steps()) {
        if (step.contains("new.in")
            || step.contains("new.in.keys")
            || step.contains("new.in.items")) {
          return true;
        }
      }
    }
    return defers(callee);
  }

  /** Whether a method builds a lazy value. */
  boolean defers(Callee callee) {
    Model model = model(callee);
    return model != null && !model.steps().isEmpty() && model.steps().get(0).get(0).equals("defer");
  }

  @Nullable Model model(Callee callee) {
    List<?> key = List.of(callee.owner(), callee.name(), callee.descriptor());
    if (!models.containsKey(key)) {
      models.put(key, find(callee));
    }
    return models.get(key);
  }

  private @Nullable Model find(Callee callee) {
    for (Class<?> part : classes.lineage(callee.owner())) {
      if (part == Object.class && callee.isConstructor() && callee.owner() != Object.class) {
        break;
      }
      for (String line : section(part)) {
        int equals = line.indexOf(" =");
        if (equals > 0 && selectsAny(line.substring(0, equals), callee)) {
          return new Model(part, steps(line.substring(equals + 2)));
        }
      }
    }
    return null;
  }

  /** A package's section speaks for its public types that have none, exceptions aside. */
  private List<String> section(Class<?> part) {
    if (isHandle(part)) {
      return part == Tick.class ? List.of("wake waker raise =") : List.of(CONSTANT, "* =");
    }
    List<String> lines = SECTIONS.get(part.getName());
    if (lines == null
        && Modifier.isPublic(part.getModifiers())
        && !Throwable.class.isAssignableFrom(part)) {
      lines = SECTIONS.get(part.getPackageName() + ".*");
    }
    return lines == null ? List.of() : lines;
  }

  private boolean isHandle(Class<?> type) {
    return isForRules && Handles.ALL.contains(type);
  }

  private static boolean selectsAny(String selectors, Callee callee) {
    boolean mayMatch = selectors.contains(callee.name());
    for (int star = selectors.indexOf('*'); star >= 0; star = selectors.indexOf('*', star + 1)) {
      int start = selectors.lastIndexOf(' ', star) + 1;
      mayMatch |= callee.name().regionMatches(0, selectors, start, star - start);
    }
    if (!mayMatch) {
      return false;
    }
    for (String selector : words(selectors, " ")) {
      if (selects(selector, callee)) {
        return true;
      }
    }
    return false;
  }

  private static boolean selects(String selector, Callee callee) {
    int last = selector.length() - 1;
    if (selector.indexOf('(') > 0) {
      return callee.name().concat(callee.descriptor()).startsWith(selector);
    }
    if (selector.indexOf('/') > 0) {
      return Type.getArgumentCount(callee.descriptor()) == selector.charAt(last) - '0'
          && selects(selector.substring(0, last - 1), callee);
    }
    return selector.charAt(last) == '*'
        ? callee.name().startsWith(selector.substring(0, last))
        : callee.name().equals(selector);
  }

  static List<List<String>> steps(String text) {
    List<List<String>> steps = new ArrayList<>();
    for (String step : words(text, ";")) {
      steps.add(words(step, " "));
    }
    return steps;
  }

  static List<String> words(String text, String separator) {
    List<String> words = new ArrayList<>();
    for (StringTokenizer each = new StringTokenizer(text, separator); each.hasMoreTokens(); ) {
      words.add(each.nextToken());
    }
    return words;
  }

  private static Map<String, List<String>> readSections() {
    Map<String, List<String>> sections = new HashMap<>();
    List<String> lines = new ArrayList<>();
    for (String line : readText().split("\n", -1)) {
      if (line.isEmpty() || line.trim().startsWith("#")) {
        continue;
      }
      if (line.startsWith(" ")) {
        lines.add(line.trim());
      } else {
        // Headings that follow each other share the lines below them.
        lines = lines.isEmpty() ? lines : new ArrayList<>();
        for (String name : line.split(" ", -1)) {
          if (sections.put(name, lines) != null) {
            throw new IllegalStateException("library.txt has two sections for " + name);
          }
        }
      }
    }
    return sections;
  }

  private static String readText() {
    try (InputStream bytes = requireNonNull(Library.class.getResourceAsStream("library.txt"))) {
      return new String(bytes.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
