package org.tickwood.monitor.groot2;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.tickwood.xml.format.Entities;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Undoes {@link TreeXml}: makes an ordinary tree file of what a server or a log gives. Only trees
 * and models are kept, so what comes over the network cannot include a local file.
 */
final class PlainXml {
  private static final int MOST_LEVELS = 512;

  /** What BehaviorTree.CPP allows in a value and XML does not, raw or as a reference. */
  private static final Pattern FORBIDDEN =
      Pattern.compile(
          "[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]|&#([0-8]|1[124-9]|2[0-9]|3[01]);");

  private final Element root;
  private final Iterator<Element> instances;
  private final Map<String, Element> trees = new HashMap<>();
  private final List<Integer> uids = new ArrayList<>();
  private final List<String> blackboards = new ArrayList<>();

  PlainXml(byte[] xml) throws IOException {
    Element given = parse(xml);
    root = given.getOwnerDocument().createElement("root");
    root.setAttribute("BTCPP_format", "4");
    instances = children(given, "BehaviorTree").iterator();
    root.setAttribute("main_tree_to_execute", nextInstance(1));
    children(given, "TreeNodesModel").forEach(root::appendChild);
  }

  /** The sender's uid of each node, depth first. */
  List<Integer> uids() {
    return uids;
  }

  /** The sender's name of each blackboard, depth first. */
  List<String> blackboards() {
    return blackboards;
  }

  /** The JDK's writer would take the {@code nav} of {@code <nav::Spin>} for a namespace. */
  String text() {
    StringBuilder text = new StringBuilder();
    write(root, text);
    return text.toString();
  }

  private static void write(Element element, StringBuilder text) {
    text.append('<').append(element.getTagName());
    NamedNodeMap attributes = element.getAttributes();
    for (int i = 0; i < attributes.getLength(); i++) {
      Node attribute = attributes.item(i);
      text.append(' ').append(attribute.getNodeName());
      text.append("=\"").append(Entities.escape(attribute.getNodeValue())).append('"');
    }
    text.append('>');
    children(element, "").forEach(child -> write(child, text));
    text.append("</").append(element.getTagName()).append('>');
  }

  /** Instances come in the order of their uses. Gives the ID under which this one is kept. */
  private String nextInstance(int level) throws IOException {
    if (!instances.hasNext()) {
      throw new IOException("its XML lacks a <BehaviorTree>");
    }
    Element tree = instances.next();
    String id = tree.getAttribute("ID");
    String path = take(tree, "_fullpath");
    blackboards.add(path.isEmpty() ? id : path);
    for (Element node : children(tree, "")) {
      clean(node, level);
    }
    // A substitution rule can make two uses of one subtree differ.
    if (trees.containsKey(id) && !trees.get(id).isEqualNode(tree)) {
      id += " " + trees.size();
      tree.setAttribute("ID", id);
    }
    if (trees.putIfAbsent(id, tree) == null) {
      root.appendChild(tree);
    }
    return id;
  }

  private void clean(Element node, int level) throws IOException {
    String uid = take(node, "_uid");
    if (!uid.matches("[0-9]{1,5}") || level > MOST_LEVELS) {
      throw new IOException("its <" + node.getTagName() + "> has no _uid, or is nested too deep");
    }
    uids.add(Integer.parseInt(uid));
    if (node.getTagName().equals("SubTree")) {
      String path = take(node, "_fullpath");
      if (!path.endsWith("::" + uid)) {
        node.setAttribute("name", path.substring(path.lastIndexOf('/') + 1));
      }
      node.setAttribute("ID", nextInstance(level + 1));
    }
    for (Element child : children(node, "")) {
      clean(child, level + 1);
    }
  }

  private static String take(Element element, String attribute) {
    String value = element.getAttribute(attribute);
    element.removeAttribute(attribute);
    return value;
  }

  /** Those with a tag, or all if it is empty. */
  private static List<Element> children(Element parent, String tag) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNextSibling)
        .filter(
            child -> child instanceof Element && (tag.isEmpty() || tag.equals(child.getNodeName())))
        .map(Element.class::cast)
        .toList();
  }

  private static Element parse(byte[] xml) throws IOException {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.setAttribute("jdk.xml.maxElementDepth", Integer.toString(MOST_LEVELS + 2));
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      // A stray byte in one value must not cost the whole tree.
      String text = FORBIDDEN.matcher(new String(xml, UTF_8)).replaceAll("\uFFFD");
      return builder.parse(new InputSource(new StringReader(text))).getDocumentElement();
    } catch (ParserConfigurationException | SAXException e) {
      throw new IOException("its tree is not well-formed XML: " + e.getMessage(), e);
    }
  }
}
