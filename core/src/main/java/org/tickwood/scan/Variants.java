package org.tickwood.scan;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.tickwood.engine.port.OptionalInput;
import org.tickwood.node.Declarations;

/**
 * The code of one node type, made once for each set of ports that its nodes leave to computed
 * defaults. So no tick has to ask which ports are given. Most types have one variant.
 */
final class Variants<T> {
  /** Code, and the items that it takes. */
  record Variant<T>(Items items, T code) {}

  private final int given;
  private final BiFunction<Items, Set<String>, T> build;
  private final Variant<T> whole;
  private final Map<Set<String>, Variant<T>> partial = new ConcurrentHashMap<>();

  /**
   * Builds the variant that has all ports at once, so that mistakes show at registration.
   *
   * @param given see {@link Items#Items}
   * @param build is given the names of the ports that are left out
   */
  Variants(int given, BiFunction<Items, Set<String>, T> build) {
    this.given = given;
    this.build = build;
    whole = make(Set.of());
  }

  private Variant<T> make(Set<String> omitted) {
    Items items = new Items(given);
    return new Variant<>(items, build.apply(items, omitted));
  }

  Variant<T> of(Declarations ports) {
    if (whole.items.withComputedDefault.isEmpty()) {
      return whole;
    }
    // A type's model must have all its ports, in the order of the parameters.
    whole.items.declare(ports);
    Set<String> omitted = new HashSet<>();
    whole.items.withComputedDefault.forEach(
        (name, type) -> {
          if (OptionalInput.isLeftOut(ports.input(name, type))) {
            omitted.add(name);
          }
        });
    return omitted.isEmpty() ? whole : partial.computeIfAbsent(omitted, this::make);
  }
}
