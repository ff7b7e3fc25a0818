package org.tickwood.tree;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Category;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.source.Span;

/**
 * A node built in Java, starting from {@link Trees}. It is immutable: each method gives a changed
 * copy, so one node can stand in several places. As with XML, mistakes are reported when the tree
 * is loaded, at the line of the call that made them.
 */
public final class NodeBuilder {
  private final TreeNode node;

  NodeBuilder(String id, @Nullable Category category, List<NodeBuilder> children) {
    Span span = CallSite.showing(category == null ? "<" + id + ">" : "<SubTree ID=\"" + id + "\">");
    List<TreeNode> built = children.stream().map(NodeBuilder::build).toList();
    node = new TreeNode(id, category, List.of(), built, span, span);
  }

  private NodeBuilder(TreeNode node) {
    this.node = node;
  }

  public TreeNode build() {
    return node;
  }

  /**
   * Sets a port to a literal, or to a key in braces. Any other attribute can be set so, too.
   *
   * @param value written as its {@code toString()}
   */
  public NodeBuilder port(String name, Object value) {
    String text = value.toString();
    Span span = CallSite.showing(name + "=\"" + text + "\"");
    Span valueSpan = new Span(span.source(), span.end() - 1 - text.length(), span.end() - 1);
    List<Attribute> attributes = new ArrayList<>(node.attributes());
    attributes.removeIf(attribute -> attribute.name().equals(name));
    attributes.add(new Attribute(name, text, span, valueSpan));
    return new NodeBuilder(
        new TreeNode(
            node.id(), node.category(), attributes, node.children(), node.span(), node.extent()));
  }

  /** The label in traces and errors. */
  public NodeBuilder named(String name) {
    return port("name", name);
  }

  /** Gives SKIPPED without starting, if the script is true. */
  public NodeBuilder skipIf(String script) {
    return port("_skipIf", script);
  }

  /** Gives SUCCESS without starting, if the script is true. */
  public NodeBuilder successIf(String script) {
    return port("_successIf", script);
  }

  /** Gives FAILURE without starting, if the script is true. */
  public NodeBuilder failureIf(String script) {
    return port("_failureIf", script);
  }

  /** Is halted and gives SKIPPED as soon as the script is false. */
  public NodeBuilder onlyWhile(String script) {
    return port("_while", script);
  }

  public NodeBuilder onSuccess(String script) {
    return port("_onSuccess", script);
  }

  public NodeBuilder onFailure(String script) {
    return port("_onFailure", script);
  }

  public NodeBuilder onHalted(String script) {
    return port("_onHalted", script);
  }

  /** Runs the script after SUCCESS or FAILURE. */
  public NodeBuilder afterwards(String script) {
    return port("_post", script);
  }

  /** Says how this condition's result can change, as {@code _kind} does in XML. */
  public NodeBuilder kind(Kind kind) {
    return port("_kind", kind);
  }

  /** Names the actions that this safety or live condition guards, or nodes above them. */
  public NodeBuilder guards(String... names) {
    return port("_guards", String.join(";", names));
  }

  /** Keeps this condition's result for so long. */
  public NodeBuilder cachedFor(Duration time) {
    return port("_cache_ms", millis(time));
  }

  /** Keeps this condition's result until one of the events is raised or {@code {key}}s written. */
  public NodeBuilder cachedUntil(String... eventsAndKeys) {
    return port("_cache_on", String.join(";", eventsAndKeys));
  }

  /**
   * Evaluates this condition off the tick thread, at most once in each period.
   *
   * @param ifStale its answer while there is no recent result
   */
  public NodeBuilder async(Duration period, Status ifStale) {
    return port("_async_ms", millis(period)).port("_if_stale", ifStale);
  }

  /** How old the inputs of an {@link #async} result may be. */
  public NodeBuilder maxAge(Duration age) {
    return port("_max_age_ms", millis(age));
  }

  /**
   * The inputs, as in {@code "{pose}"}, that may change without invalidating the result of an
   * {@link #async} evaluation.
   */
  public NodeBuilder mayDrift(String... keys) {
    return port("_may_drift", String.join(";", keys));
  }

  /** Names the resources that this action controls, in addition to those that its type declares. */
  public NodeBuilder claims(String... resources) {
    return port("_claims", String.join(";", resources));
  }

  /** How long this action may take to stop after a halt. */
  public NodeBuilder stopsWithin(Duration time) {
    return port("_stop_ms", millis(time));
  }

  /**
   * Makes the long actions at or below this node wait until halted actions have stopped. Without
   * it, an action that responds to a safety condition starts at once.
   */
  public NodeBuilder waits() {
    return port("_waits", true);
  }

  /**
   * Lets this Parallel's children read the values from the start of the tick. Their writes become
   * visible together, after all of them have been ticked.
   */
  public NodeBuilder snapshot() {
    return port("_isolation", "snapshot");
  }

  /** Lets this Parallel's children share keys on purpose, from left to right. */
  public NodeBuilder ordered() {
    return port("_isolation", "ordered");
  }

  /**
   * Says how a {@link #snapshot} joins several children's writes to a key.
   *
   * @param function {@code min}, {@code max}, {@code mean}, {@code equal} or a registered name
   */
  public NodeBuilder merge(String key, String function) {
    Attribute earlier = node.attribute("_merge");
    return port("_merge", (earlier == null ? "" : earlier.value() + ";") + key + ":" + function);
  }

  /** Lets this subtree see its parent's keys. */
  public NodeBuilder autoremap() {
    return port("_autoremap", true);
  }

  /** Attributes count in milliseconds, and rounding a shorter time to 0 would switch it off. */
  static long millis(Duration time) {
    if (!Duration.ofMillis(time.toMillis()).equals(time)) {
      throw new IllegalArgumentException(time + " is not a whole number of milliseconds");
    }
    return time.toMillis();
  }
}
