package org.tickwood.cpp.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Span;
import org.treesitter.TSNode;
import org.treesitter.TSTreeCursor;

/** A node of a syntax tree, with the kinds and fields of tree-sitter's C++ grammar. */
public final class Syntax {
  private static final Pattern MACRO_CALL = Pattern.compile("[A-Z][A-Z0-9_]+ ?\\(");

  private final Parser parser;
  private final ExpandedText file;
  private final TSNode node;
  private final String kind;
  private final String field;
  private @Nullable List<Syntax> children;
  private @Nullable String text;

  Syntax(Parser parser, ExpandedText file, TSNode node, String field) {
    this.parser = parser;
    this.file = file;
    this.node = node;
    this.kind = parser.kindOf(node);
    this.field = field;
  }

  public String kind() {
    return kind;
  }

  public boolean is(String other) {
    return kind.equals(other);
  }

  /** With macros expanded and comments left out. */
  public String text() {
    if (text == null) {
      text = file.between(node.getStartByte(), node.getEndByte());
    }
    return text;
  }

  /** Where it starts in the file. */
  public Span span() {
    return file.originOf(node.getStartByte());
  }

  /** Without punctuation and keywords, but with operators. They are fetched on first use. */
  public List<Syntax> children() {
    if (children == null) {
      children = new ArrayList<>();
      try (TSTreeCursor cursor = new TSTreeCursor(node)) {
        for (boolean more = cursor.gotoFirstChild(); more; more = cursor.gotoNextSibling()) {
          Syntax child = new Syntax(parser, file, cursor.currentNode(), parser.fieldAt(cursor));
          if (!child.kind.isEmpty() || !child.field.isEmpty()) {
            children.add(child);
          }
        }
      }
    }
    return children;
  }

  public @Nullable Syntax field(String name) {
    for (Syntax child : children()) {
      if (child.field.equals(name)) {
        return child;
      }
    }
    return null;
  }

  public List<Syntax> fields(String name) {
    return children().stream().filter(child -> child.field.equals(name)).toList();
  }

  /** The text of a field, or nothing. */
  public String textOf(String name) {
    Syntax child = field(name);
    return child == null ? "" : child.text();
  }

  /** The children of a field, or none. */
  public List<Syntax> childrenOf(String name) {
    Syntax child = field(name);
    return child == null ? List.of() : child.children();
  }

  /**
   * The first part that the parser had to skip. A missing semicolon loses nothing, and the
   * arguments of a library's macro need not be C++.
   */
  public @Nullable Syntax firstError() {
    if (is("ERROR")) {
      return this;
    }
    if (node.hasError()
        && !(kind.matches("expression_statement|declaration")
            && MACRO_CALL.matcher(text()).lookingAt())) {
      for (Syntax child : children()) {
        Syntax error = child.firstError();
        if (error != null) {
          return error;
        }
      }
    }
    return null;
  }

  /** Whether nothing in it was skipped or left out. */
  public boolean isWhole() {
    return firstError() == null && !text().contains(Damage.MARK);
  }
}
