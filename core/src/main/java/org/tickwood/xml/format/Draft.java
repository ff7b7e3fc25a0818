package org.tickwood.xml.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.tickwood.source.Edit;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;

/**
 * An element being changed. Each change is made twice: in the element, which keeps its place in the
 * original text, and as an edit of that text.
 */
final class Draft {
  private final Element original;
  private final Source source;
  private final List<Edit> edits;
  private final List<Attribute> attributes;
  private String tag;

  Draft(Element original, List<Edit> edits) {
    this.original = original;
    this.source = original.span().source();
    this.edits = edits;
    this.attributes = new ArrayList<>(original.attributes());
    this.tag = original.name();
  }

  /** Changes the node type, in the form in which it is written. */
  void retype(String type) {
    if (original.isLongForm()) {
      change("ID", id -> type);
    } else {
      retag(type);
    }
  }

  /** Changes the tag, and so makes a short form of a long one. */
  void shorten(String type) {
    retag(type);
    remove("ID");
  }

  void retag(String name) {
    tag = name;
  }

  void rename(String from, String to) {
    attributes.replaceAll(
        a -> a.name().equals(from) ? new Attribute(to, a.value(), a.span(), a.valueSpan()) : a);
  }

  void change(String name, UnaryOperator<String> value) {
    attributes.replaceAll(a -> a.name().equals(name) ? a.withValue(value.apply(a.value())) : a);
  }

  void remove(String name) {
    attributes.removeIf(attribute -> attribute.name().equals(name));
  }

  void add(String name, String value) {
    attributes.add(new Attribute(name, value, original.span(), original.span()));
  }

  /** The element as it now is. */
  Element with(List<Element> children) {
    return new Element(
        tag,
        List.copyOf(attributes),
        children,
        original.text(),
        original.span(),
        original.extent());
  }

  /** Records the edits for the changes so far. Nothing else in the text is touched. */
  void commit() {
    int nameStart = source.text().indexOf(original.name(), original.span().start());
    int nameEnd = nameStart + original.name().length();
    if (!tag.equals(original.name())) {
      edit(nameStart, nameEnd, tag);
      int close = original.endTagStart();
      if (close >= 0) {
        edit(close, original.extent().end(), "</" + tag + ">");
      }
    }
    int end = nameEnd;
    for (Attribute before : original.attributes()) {
      Attribute after =
          attributes.stream().filter(a -> a.span().equals(before.span())).findAny().orElse(null);
      if (after == null) {
        boolean touchesNext = " \t\r\n/>".indexOf(source.text().charAt(before.span().end())) < 0;
        edit(end, before.span().end(), touchesNext ? " " : "");
      } else if (!after.value().equals(before.value())) {
        edit(before.span().start(), before.span().end(), written(after));
      } else if (!after.name().equals(before.name())) {
        edits.add(new Edit(before.nameSpan(), after.name()));
      }
      end = before.span().end();
    }
    for (Attribute added : attributes) {
      if (added.span().equals(original.span())) {
        edit(end, end, " " + written(added));
      }
    }
  }

  static String written(Attribute attribute) {
    return attribute.name() + "=\"" + Entities.escape(attribute.value()) + "\"";
  }

  private void edit(int start, int end, String replacement) {
    edits.add(new Edit(new Span(source, start, end), replacement));
  }
}
