package org.tickwood.cpp.symbols;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.symbols.Symbol.Alias;
import org.tickwood.cpp.symbols.Symbol.ClassDefinition;
import org.tickwood.cpp.symbols.Symbol.Routine;
import org.tickwood.cpp.symbols.Symbol.TypeParameter;
import org.tickwood.cpp.symbols.Symbol.Variable;
import org.tickwood.cpp.syntax.Unreadable;

/** Finds what a name means, among the files that the asking file includes. */
public final class Lookup {
  private static final int DEEPEST = 24;
  private static final int MOST_BASES = 64;
  private static final int LONGEST_TYPE = 2_000;

  /** Looking for these would only parse the headers that use them. */
  private static final Set<String> FOREIGN =
      Set.of("std", "rclcpp", "rclcpp_action", "tf2", "tf2_ros", "Eigen", "boost", "ros", "cv");

  private static final Set<String> FUNDAMENTAL =
      Set.of(
          "", "auto", "void", "bool", "char", "int", "unsigned int", "float", "double", "size_t");

  /** A symbol, and where its own code is written. */
  public record Found<S extends Symbol>(S symbol, Context context) {}

  private final SourceSet sources;
  private final Map<List<Object>, List<Symbol>> candidates = new HashMap<>();
  private final IdentityHashMap<Symbol, List<Symbol>> definitions = new IdentityHashMap<>();

  public Lookup(SourceSet sources) {
    this.sources = sources;
  }

  public Type type(String text, Context context) {
    return type(text, context, 0);
  }

  private Type type(String text, Context context, int depth) {
    Name name = Name.of(text);
    String spelling = context.spell(text);
    if (spelling.length() > LONGEST_TYPE) {
      throw new Unreadable("a template expands without end");
    }
    Type bound = name.qualifier().isEmpty() ? context.typeArguments().get(name.simple()) : null;
    if (bound != null) {
      return bound;
    }
    if (depth > DEEPEST || FUNDAMENTAL.contains(name.qualified())) {
      return new Type(spelling, name, null, List.of());
    }
    List<Type> arguments =
        name.arguments().stream().map(each -> type(each, context, depth + 1)).toList();
    Found<Symbol> found =
        find(name, context, depth, it -> it instanceof ClassDefinition || it instanceof Alias)
            .stream()
            .findFirst()
            .orElse(null);
    if (found != null && found.symbol() instanceof Alias alias) {
      Context inner =
          found.context().with(bind(alias.typeParameters(), arguments, found.context(), depth));
      Type target = type(alias.target(), inner, depth + 1);
      return target.arguments().isEmpty() && alias.typeParameters().isEmpty()
          ? new Type(spelling, target.name(), target.definition(), arguments)
          : target.spelt(spelling);
    }
    Symbol symbol = found != null ? found.symbol() : libraryClass(name);
    return new Type(spelling, Name.of(spelling), (ClassDefinition) symbol, arguments);
  }

  private @Nullable Symbol libraryClass(Name name) {
    return sources.library.outline().named(name.simple()).stream()
        .filter(ClassDefinition.class::isInstance)
        .findFirst()
        .orElse(null);
  }

  /** What a template's parameters stand for. */
  public Map<String, Type> bind(
      List<TypeParameter> parameters, List<Type> arguments, Context context) {
    return bind(parameters, arguments, context, 0);
  }

  private Map<String, Type> bind(
      List<TypeParameter> parameters, List<Type> arguments, Context context, int depth) {
    Map<String, Type> bound = new HashMap<>();
    for (int at = 0; at < parameters.size(); at++) {
      TypeParameter parameter = parameters.get(at);
      if (at < arguments.size()) {
        bound.put(parameter.name(), arguments.get(at));
      } else if (!parameter.preset().isEmpty()) {
        bound.put(parameter.name(), type(parameter.preset(), context.with(bound), depth + 1));
      }
    }
    return bound;
  }

  /** Where the members of a class are written. Takes a type that has a definition. */
  public Context inside(Type type) {
    ClassDefinition definition = Objects.requireNonNull(type.definition());
    return new Context(
        definition.file(),
        definition.qualifiedName(),
        type,
        bind(definition.typeParameters(), type.arguments(), Context.of(definition)));
  }

  /** A class and all its bases, the most derived first. */
  public List<Type> lineage(Type type) {
    if (type.lineage == null) {
      List<Type> all = new ArrayList<>(List.of(type));
      type.lineage = all;
      for (int at = 0; at < all.size() && at < MOST_BASES; at++) {
        ClassDefinition definition = all.get(at).definition();
        if (definition != null) {
          Context outside = Context.of(definition).with(inside(all.get(at)).typeArguments());
          for (String base : definition.bases()) {
            Type found = type(base, outside);
            // A class that is named as its base in another namespace must not find itself.
            boolean isItself = found.fullName().equals(all.get(at).fullName());
            all.add(
                isItself
                    ? new Type(
                        base,
                        Name.of(base),
                        (ClassDefinition) libraryClass(Name.of(base)),
                        found.arguments())
                    : found);
          }
        }
      }
    }
    return type.lineage;
  }

  /** The members of that name in the first class of a lineage that has any. */
  public List<Found<Symbol>> members(Type type, String name) {
    for (Type each : lineage(type)) {
      ClassDefinition definition = each.definition();
      List<Found<Symbol>> found = new ArrayList<>();
      for (Symbol member : definition == null ? List.<Symbol>of() : definition.members()) {
        if (member.name().equals(name)) {
          found.add(new Found<>(member, inside(each)));
        }
      }
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  /** The functions or variables that a name means. There are several if it is overloaded. */
  public List<Found<Symbol>> values(Name name, Context context) {
    return find(name, context, 0, it -> it instanceof Routine || it instanceof Variable);
  }

  private List<Found<Symbol>> find(
      Name name, Context context, int depth, Predicate<Symbol> wanted) {
    if (FOREIGN.contains(name.qualifier().split("::", 2)[0])
        || name.qualifier().endsWith("::msg")) {
      return List.of();
    }
    Type holder =
        name.qualifier().isEmpty() ? context.owner() : holder(name.qualifier(), context, depth);
    if (holder != null) {
      List<Found<Symbol>> members =
          members(holder, name.simple()).stream().filter(it -> wanted.test(it.symbol())).toList();
      if (!members.isEmpty() || !name.qualifier().isEmpty()) {
        return members;
      }
    }
    String written = Name.join(context.file().outline().unalias(name.scope()), name.simple());
    List<Symbol> fitting =
        candidates(name.simple(), context.file()).stream()
            .filter(wanted)
            .filter(it -> ("::" + it.qualifiedName()).endsWith("::" + written))
            .filter(it -> !isMember(it) || (context.scope() + "::").startsWith(it.scope() + "::"))
            .toList();
    // The scopes round the use come first. Any other must have been opened by a using directive.
    for (String scope = context.scope(); ; scope = Name.of(scope).qualifier()) {
      String full = Name.join(scope, written);
      List<Symbol> exact = fitting.stream().filter(it -> it.qualifiedName().equals(full)).toList();
      if (!exact.isEmpty() || scope.isEmpty()) {
        return (exact.isEmpty() ? fitting : exact)
            .stream().map(it -> new Found<>(it, Context.of(it))).toList();
      }
    }
  }

  /** The class that a qualifier names, if it is no namespace. */
  private @Nullable Type holder(String qualifier, Context context, int depth) {
    Name name = Name.of(qualifier);
    if (context.owner() != null && !context.typeArguments().containsKey(qualifier)) {
      for (Type each : lineage(context.owner())) {
        if (each.definition() != null
            && each.name().simple().equals(name.simple())
            && name.arguments().isEmpty()) {
          if (name.qualifier().isEmpty() || each.fullName().contains(name.qualified())) {
            return each;
          }
        }
      }
    }
    Type type = type(qualifier, context, depth + 1);
    return type.definition() == null ? null : type;
  }

  /** The class that a method belongs to, wherever it is defined. */
  public @Nullable Type ownerOf(Symbol member) {
    Type type = type(member.scope(), Context.of(member));
    return type.definition() == null ? null : type;
  }

  private boolean isMember(Symbol symbol) {
    return !symbol.scope().isEmpty()
        && candidates(Name.of(symbol.scope()).simple(), symbol.file()).stream()
            .anyMatch(
                it -> it instanceof ClassDefinition && it.qualifiedName().endsWith(symbol.scope()));
  }

  private List<Symbol> candidates(String name, SourceFile from) {
    return candidates.computeIfAbsent(
        List.of(name, from),
        key ->
            sources.visibleFrom(from).stream()
                .filter(file -> file.equals(from) || file.directives().mayDeclare(name))
                .flatMap(file -> file.outline().named(name).stream())
                .toList());
  }

  /** The code of a function or the value of a variable, which may be in another file. */
  public List<Found<Symbol>> defined(Found<Symbol> found) {
    if (isDefinition(found.symbol())) {
      return List.of(found);
    }
    Context context = found.context();
    return definitions.computeIfAbsent(found.symbol(), this::definitionsOf).stream()
        .map(
            it ->
                new Found<>(
                    it,
                    new Context(
                        it.file(), context.scope(), context.owner(), context.typeArguments())))
        .toList();
  }

  private List<Symbol> definitionsOf(Symbol declared) {
    SourceFile header = declared.file();
    boolean isMember = isMember(declared);
    String sign = isMember ? Name.of(declared.scope()).simple() : declared.name();
    List<SourceFile> files = new ArrayList<>(List.of(header));
    files.addAll(sources.includesOf(header));
    files.addAll(sources.seeing(header));
    // The source that is named as the header nearly always has it, which spares reading the rest.
    files.sort(Comparator.comparing(file -> !stem(file).equals(stem(header))));
    for (SourceFile file : files) {
      if (file.source().text().contains(sign) && file.directives().mayDeclare(declared.name())) {
        List<Symbol> found =
            file.outline().named(declared.name()).stream()
                .filter(it -> isDefinition(it) && it.getClass() == declared.getClass())
                .filter(
                    it ->
                        ("::" + declared.qualifiedName()).endsWith("::" + it.qualifiedName())
                            || (isMember
                                && Name.of(it.scope()).simple().equals(sign)
                                && it.scope().endsWith(declared.scope())))
                .toList();
        if (!found.isEmpty()) {
          return found;
        }
      }
    }
    return List.of();
  }

  private static String stem(SourceFile file) {
    String name = String.valueOf(file.path().getFileName());
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }

  private static boolean isDefinition(Symbol symbol) {
    return symbol instanceof Routine routine
        ? routine.definition() != null
        : symbol instanceof Variable variable && variable.value() != null;
  }
}
