package org.tickwood.xml.format;

import eu.maveniverse.domtrip.ContainerNode;
import eu.maveniverse.domtrip.DomTripException;
import eu.maveniverse.domtrip.Node;
import eu.maveniverse.domtrip.Parser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;

/**
 * Turns text into {@link Element}s. DomTrip parses but keeps no positions, so a cursor follows its
 * nodes through the text, and on the way refuses what DomTrip accepts and BehaviorTree.CPP's parser
 * does not. No DTD or entity is ever resolved.
 */
final class Markup {
  private static final int MOST_LEVELS = 512;
  private static final int MOST_TAGS = 1_000_000;
  private static final int MOST_ATTRIBUTES = 5_000;

  /** What a parsed tag or attribute takes of the heap, as measured. */
  private static final long BYTES_A_PART = 300;

  /** {@code <root>} and {@code <BehaviorTree>} are no levels of a tree. */
  private static final int WRAPPERS = 2;

  private final Source source;
  private final String text;
  private String doctype = "";
  private int cursor;

  private Markup(Source source) {
    this.source = source;
    this.text = source.text();
  }

  /** The elements at the top of the file, of which there is at least one. */
  static List<Element> parse(Source source) throws Unreadable {
    return parse(source, Runtime.getRuntime().maxMemory());
  }

  static List<Element> parse(Source source, long heapBytes) throws Unreadable {
    Markup markup = new Markup(source);
    markup.refuseTooManyParts(heapBytes);
    return markup.top();
  }

  private List<Element> top() throws Unreadable {
    int nul = text.indexOf('\0');
    if (nul >= 0) {
      throw syntax(nul, nul + 1, "a NUL character: this is no text, or UTF-16 without a BOM");
    }
    if (text.trim().isEmpty()) {
      throw syntax(0, 0, "the file is empty");
    }
    eu.maveniverse.domtrip.Document document = document(text);
    doctype = Objects.requireNonNullElse(document.doctype(), "");
    skipProlog();
    List<Element> elements = children(document, 0);
    if (elements.isEmpty()) {
      throw syntax(0, 0, "the file holds no XML element, or is not in the encoding that it names");
    }
    skipToTag();
    skipBlanks();
    if (cursor < text.length() && text.charAt(cursor) != '<') {
      throw syntax(cursor, text.length(), "text after the last tag");
    }
    return elements;
  }

  /**
   * BehaviorTree.CPP's parser takes two things that DomTrip does not: blanks after a {@code <}, and
   * a surplus end tag at the top, where it stops. A copy without them is parsed, whose offsets are
   * the same.
   */
  private eu.maveniverse.domtrip.Document document(String copy) throws Unreadable {
    try {
      return new Parser().parse(copy);
    } catch (DomTripException fault) {
      String mended =
          String.valueOf(fault.getMessage()).startsWith("Unexpected closing tag")
              ? copy.substring(0, copy.lastIndexOf("</", fault.position() - 1))
              : !copy.equals(text) ? copy : copy.replaceAll("<(\\s++)(?=[\\w/])", "$1<");
      if (mended.isBlank() || mended.equals(copy)) {
        throw new Unreadable(SyntaxErrors.explain(source, fault));
      }
      return document(mended);
    }
  }

  /** Counted beforehand, because the parsed form is up to a hundred times the size of the text. */
  private void refuseTooManyParts(long heapBytes) throws Unreadable {
    int nodes = -WRAPPERS;
    long parts = 0;
    for (int at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
      char next = at + 1 < text.length() ? text.charAt(at + 1) : '/';
      parts += next == '/' ? 0 : 1;
      if (next != '/' && next != '!' && next != '?' && ++nodes > MOST_TAGS) {
        throw limit(at, at + 1, "the file holds more than 1,000,000 nodes");
      }
    }
    for (int at = text.indexOf('='); at >= 0; at = text.indexOf('=', cursor)) {
      cursor = at + 1;
      skipBlanks();
      parts += text.startsWith("\"", cursor) || text.startsWith("'", cursor) ? 1 : 0;
    }
    cursor = 0;
    if (BYTES_A_PART * parts + 2L * text.length() > heapBytes) {
      String message =
          String.format(
              Locale.ROOT,
              "the file's %,d tags and attributes do not fit in a heap of %d MB",
              parts,
              heapBytes >> 20);
      throw new Unreadable(
          RuleInfo.LIMIT
              .at(new Span(source, 0, 0), Grade.FATAL, message)
              .suggesting("give Java more, as in JAVA_TOOL_OPTIONS=-Xmx4g"));
    }
  }

  private void skipProlog() {
    skipBlanks();
    while (text.startsWith("<?", cursor)) {
      cursor = text.indexOf("?>", cursor + 2) + 2;
      skipBlanks();
    }
  }

  private List<Element> children(ContainerNode parent, int level) throws Unreadable {
    // Each parsed node is let go once it is read, so that the heap never holds both forms in full.
    Queue<Node> waiting = parent.children().collect(Collectors.toCollection(ArrayDeque::new));
    parent.clearChildren();
    List<Element> children = new ArrayList<>(waiting.size());
    while (!waiting.isEmpty()) {
      if (waiting.remove() instanceof eu.maveniverse.domtrip.Element element) {
        children.add(element(element, level + 1));
      }
    }
    return children;
  }

  private Element element(eu.maveniverse.domtrip.Element parsed, int level) throws Unreadable {
    skipToTag();
    int start = cursor;
    int end = endOf(parsed.originalOpenTag());
    if (level > MOST_LEVELS + WRAPPERS) {
      throw limit(start, end, "nodes are nested more than 512 levels deep");
    }
    skipName(parsed.name());
    List<Attribute> attributes = attributes(end - (parsed.selfClosing() ? 2 : 1));
    Span tag = new Span(source, start, end);
    cursor = end;
    if (parsed.selfClosing()) {
      return new Element(parsed.name(), attributes, List.of(), "", tag, tag);
    }
    String content = parsed.hasChildElements() ? "" : parsed.textContent().strip();
    List<Element> children = children(parsed, level);
    skipToTag();
    cursor = endOf(parsed.originalCloseTag());
    return new Element(
        parsed.name(), attributes, children, content, tag, new Span(source, start, cursor));
  }

  /** Steps into the tag at the cursor, and gives its end. */
  private int endOf(String tag) {
    cursor++;
    skipBlanks();
    return cursor + tag.length() - "<".length();
  }

  private List<Attribute> attributes(int end) throws Unreadable {
    List<Attribute> attributes = new ArrayList<>(4);
    Set<String> seen = new HashSet<>();
    for (skipBlanks(); cursor < end; skipBlanks()) {
      int start = cursor;
      while (cursor < end && text.charAt(cursor) != '=' && text.charAt(cursor) > ' ') {
        cursor++;
      }
      String name = text.substring(start, cursor);
      cursor = start;
      skipName(name);
      skipBlanks();
      if (text.charAt(cursor) != '=') {
        throw syntax(start, start + name.length(), "the attribute " + name + " has no value");
      }
      cursor++;
      skipBlanks();
      int from = cursor + 1;
      cursor = text.indexOf(text.charAt(cursor), from) + 1;
      if (!seen.add(name)) {
        throw syntax(start, cursor, "the attribute " + name + " is given twice");
      }
      if (seen.size() > MOST_ATTRIBUTES) {
        throw limit(start, cursor, "the tag has more than 5,000 attributes");
      }
      Span value = new Span(source, from, cursor - 1);
      attributes.add(
          new Attribute(
              name, Entities.decode(value.text()), new Span(source, start, cursor), value));
    }
    return attributes;
  }

  private void skipName(String name) throws Unreadable {
    for (int i = 0; i < Math.max(1, name.length()); i++, cursor++) {
      char c = text.charAt(cursor);
      boolean starts = c >= 0x80 || Character.isLetter(c) || c == '_' || c == ':';
      if (!starts && (i == 0 || !(Character.isDigit(c) || c == '-' || c == '.'))) {
        throw syntax(cursor, cursor + 1, "the character " + c + " cannot stand here in a tag");
      }
    }
  }

  private void skipBlanks() {
    while (cursor < text.length() && " \n\t\r".indexOf(text.charAt(cursor)) >= 0) {
      cursor++;
    }
  }

  /** Moves past text, comments and the like to the next start or end tag, if there is one. */
  private void skipToTag() throws Unreadable {
    for (int at = text.indexOf('<', cursor); at >= 0; at = text.indexOf('<', cursor)) {
      char next = text.charAt(at + 1);
      if (next == '?') {
        throw syntax(at, at + 2, "an XML declaration must come first, even before comments");
      }
      if (next != '!') {
        cursor = at;
        return;
      }
      cursor = endOfAside(at);
    }
  }

  private int endOfAside(int at) throws Unreadable {
    if (text.startsWith("<!--", at)) {
      return past("-->", at + "<!--".length());
    }
    if (!text.startsWith("<!DOCTYPE", at)) {
      return past(text.startsWith("<![CDATA[", at) ? "]]>" : ">", at);
    }
    if (!text.startsWith(doctype, at)) {
      throw syntax(at, past(">", at), "the file has more than one DOCTYPE");
    }
    return at + doctype.length();
  }

  private int past(String end, int from) {
    return text.indexOf(end, from) + end.length();
  }

  private Unreadable syntax(int start, int end, String message) {
    return new Unreadable(XmlRules.SYNTAX.at(new Span(source, start, end), Grade.FATAL, message));
  }

  private Unreadable limit(int start, int end, String message) {
    return new Unreadable(RuleInfo.LIMIT.at(new Span(source, start, end), Grade.FATAL, message));
  }
}
