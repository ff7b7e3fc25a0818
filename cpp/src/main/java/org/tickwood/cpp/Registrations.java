package org.tickwood.cpp;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.eval.Call;
import org.tickwood.cpp.eval.Interpreter;
import org.tickwood.cpp.eval.Listener;
import org.tickwood.cpp.eval.Ports;
import org.tickwood.cpp.eval.Value;
import org.tickwood.cpp.symbols.Context;
import org.tickwood.cpp.symbols.Lookup;
import org.tickwood.cpp.symbols.Lookup.Found;
import org.tickwood.cpp.symbols.Notes;
import org.tickwood.cpp.symbols.SourceFile;
import org.tickwood.cpp.symbols.SourceSet;
import org.tickwood.cpp.symbols.Symbol;
import org.tickwood.cpp.symbols.Symbol.Routine;
import org.tickwood.cpp.symbols.Type;
import org.tickwood.cpp.syntax.Syntax;
import org.tickwood.model.Category;
import org.tickwood.source.Span;

/**
 * Finds the calls that register node types. A macro or a function that wraps such a call registers
 * too, so the search goes on in the files that use it.
 */
final class Registrations implements Listener {
  private static final Map<String, Category> OF_FUNCTIONS =
      Map.of(
          "registerSimpleAction", Category.ACTION,
          "registerSimpleCondition", Category.CONDITION,
          "registerSimpleDecorator", Category.DECORATOR);

  /** These take the factory first, and then the ID. */
  private static final Set<String> OF_LIBRARIES =
      Set.of("registerBehavior", "RegisterRosAction", "RegisterRosService");

  private static final Set<String> OF_CLASSES = Set.of("registerNodeType", "registerBuilder");
  private static final String PLUGIN_MACRO = "CreateRosNodePlugin";
  private static final Pattern WORD = Pattern.compile("\\w+");

  private final SourceSet sources;
  private final Lookup lookup;
  private final Notes notes;
  private final Set<String> words = new HashSet<>();
  private final Map<String, Registration> found = new LinkedHashMap<>();
  private final Map<Syntax, SourceFile> unresolved = new LinkedHashMap<>();
  private final Set<Syntax> resolved = new HashSet<>();
  private final Deque<SourceFile> waiting = new ArrayDeque<>();

  /** The parameters of the template at hand, which only a caller gives a meaning. */
  private final Set<String> unbound = new HashSet<>();

  private boolean dependsOnCaller;
  private @Nullable SourceFile file;
  private @Nullable Syntax outerCall;

  Registrations(SourceSet sources, Lookup lookup, Notes notes) {
    this.sources = sources;
    this.lookup = lookup;
    this.notes = notes;
    Stream.of(OF_FUNCTIONS.keySet(), OF_LIBRARIES, OF_CLASSES, Set.of(PLUGIN_MACRO))
        .forEach(words::addAll);
  }

  /** A quick test, which spares most files any further look. */
  static boolean mayBeIn(String text) {
    for (int at = text.indexOf("egister"); at >= 0; at = text.indexOf("egister", at + 1)) {
      for (String rest : List.of("NodeType", "Builder", "Simple", "Behavior<", "Ros")) {
        if (text.startsWith(rest, at + "egister".length())) {
          return true;
        }
      }
    }
    return text.contains(PLUGIN_MACRO);
  }

  List<Registration> find(Predicate<Path> registering) {
    waiting.addAll(sources.marked());
    Set<SourceFile> read = new LinkedHashSet<>();
    while (!waiting.isEmpty()) {
      SourceFile next = waiting.remove();
      learnMacros(next);
      boolean isHeader = sources.seeing(next).size() > 1;
      if ((isHeader || registering.test(next.path()))
          && words.stream().anyMatch(next.directives()::mentions)) {
        read.add(next);
        read(next);
      }
    }
    unresolved.keySet().removeAll(resolved);
    unresolved.forEach(
        (call, in) -> {
          if (registering.test(in.path())) {
            notes.add(
                call.span(),
                "the ID or the class of this node is known only when the program runs");
          }
        });
    for (SourceFile each : read) {
      Syntax error = each.outline().firstError();
      if (error != null && !notes.hasAnyIn(each.source())) {
        notes.add(error.span(), "this does not parse, so a node that it registers may be missed");
      }
    }
    return found.values().stream()
        .filter(it -> registering.test(Path.of(it.span().file())))
        .toList();
  }

  private void learnMacros(SourceFile in) {
    in.directives()
        .macros()
        .forEach(
            (name, macro) -> {
              if (macro.mentions(words::contains)) {
                learn(name, List.of(in));
              }
            });
  }

  /** Takes a word for one that registers, and looks again at the files that can use it. */
  private void learn(String word, List<SourceFile> declaring) {
    if (words.add(word)) {
      declaring.stream()
          .flatMap(each -> sources.seeing(each).stream())
          .distinct()
          .filter(user -> user.source().text().contains(word) && !waiting.contains(user))
          .forEach(waiting::add);
    }
  }

  private void read(SourceFile in) {
    file = in;
    for (Symbol symbol : in.outline().all()) {
      if (symbol instanceof Routine routine
          && routine.definition() != null
          && !OF_LIBRARIES.contains(routine.name())
          && registers(routine.definition())) {
        dependsOnCaller = false;
        notes.attempt(routine.definition().span(), "this function", () -> run(routine));
        if (dependsOnCaller && !(routine.parameters().isEmpty() && unbound.isEmpty())) {
          List<SourceFile> declaring = new ArrayList<>(List.of(in));
          sources.includesOf(in).stream()
              .filter(it -> it.directives().mentions(routine.name()))
              .forEach(declaring::add);
          learn(routine.name(), declaring);
        }
      }
    }
  }

  private Value run(Routine routine) {
    Type owner = lookup.ownerOf(routine);
    Context context = new Context(routine.file(), routine.scope(), owner, Map.of());
    outerCall = null;
    unbound.clear();
    routine.typeParameters().forEach(each -> unbound.add(each.name()));
    Optional.ofNullable(owner)
        .map(Type::definition)
        .ifPresent(type -> type.typeParameters().forEach(each -> unbound.add(each.name())));
    return new Interpreter(lookup, this).run(new Found<>(routine, context), owner);
  }

  private boolean registers(Syntax definition) {
    return WORD.matcher(definition.textOf("body"))
        .results()
        .anyMatch(word -> words.contains(word.group()));
  }

  @Override
  public boolean follows(Call call, Routine routine) {
    return words.contains(routine.name())
        || routine.returnType().matches("(?s).*(string|char|auto|PortsList|Manifest|StringView).*");
  }

  @Override
  public boolean followsObject(Call call) {
    return words.contains(call.name().simple());
  }

  @Override
  public boolean followsCallbacks() {
    return true;
  }

  @Override
  public @Nullable Value call(Call call) {
    String name = call.name().simple();
    Category category = OF_FUNCTIONS.get(name);
    List<String> types = call.name().arguments();
    Type type = types.isEmpty() ? null : lookup.type(types.get(0), call.frame().context());
    if (category != null) {
      Value ports = call.arguments().size() > 2 ? call.argument(2) : new Value.Items(List.of());
      add(call, call.argument(0), null, category, ports);
    } else if (type != null
        && OF_LIBRARIES.contains(name)
        && call.arguments().size() > 1
        && call.argument(0).string() == null) {
      add(call, call.argument(1), type, null, null);
    } else if (type != null && OF_CLASSES.contains(name) && !call.arguments().isEmpty()) {
      boolean hasPorts =
          call.argument(1) instanceof Value.Items list && !Ports.in(list).all().isEmpty();
      add(call, call.argument(0), type, null, hasPorts ? call.argument(1) : null);
    } else if (name.equals("registerBuilder")) {
      manifest(call);
    } else {
      if (words.contains(name) && call.frame().context().file().equals(file)) {
        outerCall = call.syntax();
      }
      return null;
    }
    return Value.Plain.UNKNOWN;
  }

  private void manifest(Call call) {
    Map<String, Value> fields =
        call.argument(0) instanceof Value.Fields struct ? struct.byName() : Map.of();
    if (call.argument(0) instanceof Value.Items list && list.items().size() > 2) {
      fields =
          Map.of(
              "type",
              list.items().get(0),
              "registration_ID",
              list.items().get(1),
              "ports",
              list.items().get(2));
    }
    Value sort = fields.get("type");
    Category category =
        Stream.of(Category.values())
            .filter(it -> new Value.Constant(it.name(), false).equals(sort))
            .findAny()
            .orElse(null);
    Value ports = fields.getOrDefault("ports", new Value.Items(List.of()));
    add(
        call,
        fields.getOrDefault("registration_ID", Value.Plain.UNKNOWN),
        sort instanceof Value.OfType given ? given.type() : null,
        category,
        ports instanceof Value.OfType ? null : ports);
  }

  private void add(
      Call call,
      Value id,
      @Nullable Type type,
      @Nullable Category category,
      @Nullable Value ports) {
    SourceFile in = call.frame().context().file();
    if (id.string() == null
        || (type == null && category == null)
        || (type != null && unbound.contains(type.name().simple()))) {
      unresolved.put(call.syntax(), in);
      dependsOnCaller = true;
      return;
    }
    resolved.add(call.syntax());
    // What a helper registers is placed at the call that names it.
    boolean isInHelper =
        outerCall != null && (unresolved.containsKey(call.syntax()) || !in.equals(file));
    Span span = (isInHelper && outerCall != null ? outerCall : call.syntax()).span();
    found.putIfAbsent(
        span.file() + ":" + id.string() + ":" + (type == null ? category : type.fullName()),
        new Registration(
            id.string(),
            span,
            type,
            category,
            OF_FUNCTIONS.containsKey(call.name().simple()) ? call.argument(1) : Value.Plain.UNKNOWN,
            ports));
  }
}
