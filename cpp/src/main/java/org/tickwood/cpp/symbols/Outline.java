package org.tickwood.cpp.symbols;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.symbols.Symbol.Alias;
import org.tickwood.cpp.symbols.Symbol.ClassDefinition;
import org.tickwood.cpp.symbols.Symbol.Routine;
import org.tickwood.cpp.symbols.Symbol.TypeParameter;
import org.tickwood.cpp.symbols.Symbol.Variable;
import org.tickwood.cpp.syntax.Syntax;

/** The declarations of one file, outside the bodies of its functions. */
public final class Outline {
  private final SourceFile file;
  private final List<Symbol> all = new ArrayList<>();
  private final Map<String, List<Symbol>> byName = new HashMap<>();
  private final Map<String, String> namespaceAliases = new HashMap<>();
  private final @Nullable Syntax root;

  /** Takes null for a file that could not be parsed. */
  Outline(SourceFile file, @Nullable Syntax root) {
    this.file = file;
    this.root = root;
    if (root != null) {
      root.children().forEach(child -> read(child, child, "", List.of(), new ArrayList<>()));
    }
  }

  /** The members of classes too. */
  public List<Symbol> all() {
    return all;
  }

  public @Nullable Syntax firstError() {
    return root == null ? null : root.firstError();
  }

  List<Symbol> named(String name) {
    return byName.getOrDefault(name, List.of());
  }

  /** A qualifier with {@code namespace a = b;} applied. */
  String unalias(String qualifier) {
    String first = qualifier.split("::", 2)[0];
    return namespaceAliases.getOrDefault(first, first) + qualifier.substring(first.length());
  }

  private void read(
      Syntax node, Syntax start, String scope, List<TypeParameter> generic, List<Symbol> into) {
    switch (node.kind()) {
      case "namespace_definition" -> {
        String inner = Name.join(scope, Name.tidy(node.textOf("name")));
        node.childrenOf("body").forEach(child -> read(child, child, inner, List.of(), into));
      }
      case "namespace_alias_definition" ->
          namespaceAliases.put(
              node.textOf("name"),
              Name.of(node.children().get(node.children().size() - 1).text()).qualified());
      case "linkage_specification", "declaration_list", "ERROR" ->
          node.children().forEach(child -> read(child, child, scope, List.of(), into));
      case "template_declaration" ->
          node.children().forEach(child -> read(child, start, scope, typeParameters(node), into));
      case "class_specifier", "struct_specifier" -> define(node, start, scope, generic, into);
      case "alias_declaration" ->
          add(new Alias(node.textOf("name"), scope, file, generic, node.textOf("type")), into);
      case "using_declaration" -> {
        Name used = Name.of(node.text().replaceAll("^using\\s+|\\s*;$", ""));
        if (!node.text().contains("namespace ")
            && !Name.of(used.qualifier()).simple().equals(used.simple())) {
          add(
              new Alias(used.simple(), scope, file, List.of(), used.qualified()),
              new ArrayList<>());
        }
      }
      case "type_definition" ->
          add(
              new Alias(node.textOf("declarator"), scope, file, List.of(), node.textOf("type")),
              into);
      case "function_definition", "declaration", "field_declaration" -> {
        node.fields("type").forEach(type -> read(type, start, scope, generic, into));
        node.fields("declarator")
            .forEach(each -> declare(node, Declarator.of(each), scope, generic, into));
      }
      default -> {}
    }
  }

  private void define(
      Syntax node, Syntax start, String scope, List<TypeParameter> generic, List<Symbol> into) {
    if (node.field("body") == null) {
      return;
    }
    Name name = Name.of(node.textOf("name"));
    List<String> bases =
        node.children().stream()
            .filter(child -> child.is("base_class_clause"))
            .flatMap(clause -> clause.children().stream())
            .filter(base -> !base.is("access_specifier") && !base.text().equals("virtual"))
            .map(Syntax::text)
            .toList();
    ClassDefinition type =
        new ClassDefinition(
            name.simple(),
            Name.join(scope, name.scope()),
            file,
            generic,
            bases,
            start,
            new ArrayList<>());
    add(type, into);
    node.childrenOf("body")
        .forEach(child -> read(child, child, type.qualifiedName(), List.of(), type.members()));
  }

  private void declare(
      Syntax node,
      Declarator declarator,
      String outer,
      List<TypeParameter> generic,
      List<Symbol> into) {
    Name name = Name.of(declarator.name());
    String scope = Name.join(outer, name.scope());
    String type = node.textOf("type");
    if (declarator.parameters() != null) {
      Syntax definition = node.field("body") == null ? null : node;
      add(
          new Routine(
              name.simple(), scope, file, generic, type, declarator.parameters(), definition),
          into);
    } else {
      Syntax value = declarator.value() != null ? declarator.value() : node.field("default_value");
      add(
          new Variable(name.simple(), scope, file, type, Declarator.says(node, "const"), value),
          into);
    }
  }

  private static List<TypeParameter> typeParameters(Syntax template) {
    List<TypeParameter> parameters = new ArrayList<>();
    for (Syntax each : template.childrenOf("parameters")) {
      String[] sides = each.text().split("=", 2);
      String name = sides[0].strip().replaceFirst("(?s).*\\W", "");
      parameters.add(new TypeParameter(name, sides.length > 1 ? sides[1].strip() : ""));
    }
    return parameters;
  }

  private void add(Symbol symbol, List<Symbol> into) {
    into.add(symbol);
    all.add(symbol);
    byName.computeIfAbsent(symbol.name(), name -> new ArrayList<>()).add(symbol);
  }
}
