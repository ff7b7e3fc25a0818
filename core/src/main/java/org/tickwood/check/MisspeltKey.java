package org.tickwood.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tickwood.analysis.StoredValue;
import org.tickwood.analysis.StoredValues;
import org.tickwood.attribute.Attributes;
import org.tickwood.plan.Access;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;
import org.tickwood.text.Typos;
import org.tickwood.text.Words;
import org.tickwood.tree.Attribute;

/** Finds the key that was meant where a node reads one that nothing writes. */
public final class MisspeltKey {
  public static final RuleInfo RULE =
      new RuleInfo(
          "misspelt-key",
          "A node reads a key that nothing writes, and a key with almost the same name"
              + " is written or passed in. The names differ by a typo, or by the order of"
              + " their two words.");

  private final StoredValues stores;

  private record Names(Typos typos, Map<List<String>, String> byWords) {
    Optional<String> meantBy(String name) {
      return typos
          .meantBy(name)
          .or(
              () ->
                  Optional.ofNullable(byWords.get(Words.inAnyOrder(name)))
                      .filter(other -> !other.equals(name)));
    }
  }

  private final Map<Scope, Names> supplied = new HashMap<>();

  MisspeltKey(StoredValues stores) {
    this.stores = stores;
  }

  /** The slip may be in the read, or in any remap on its way to the entry. */
  Optional<Finding> at(Access read) {
    Scope scope = read.node().scope();
    Optional<Finding> found = at(scope, read.name(), read.span());
    for (Scope.Remap remap : scope.route(read.name())) {
      Span span = remap.inner().equals(remap.outer()) ? read.span() : remap.span();
      found = found.or(() -> at(remap.subtree().scope(), remap.outer(), span));
    }
    return found;
  }

  private Optional<Finding> at(Scope scope, String name, Span span) {
    String mark = name.startsWith("@") ? "@" : "";
    Scope home = mark.isEmpty() ? scope : scope.resolve(name).scope();
    return supplied
        .computeIfAbsent(home, this::namesSuppliedIn)
        .meantBy(name.substring(mark.length()))
        .map(meant -> finding(name, span, mark + meant, stores.into(home.resolve(meant))));
  }

  private Names namesSuppliedIn(Scope scope) {
    List<String> names = new ArrayList<>();
    scope.keys().stream().filter(stores::supply).forEach(key -> names.add(key.name()));
    PlanNode owner = scope.owner();
    if (owner != null) {
      owner.written().attributes().stream()
          .map(Attribute::name)
          .filter(Attributes::isPortName)
          .forEach(names::add);
    }
    Map<List<String>, String> byWords = new HashMap<>();
    // Longer names mean other things in another order, as map_to_base and base_to_map do.
    names.stream()
        .filter(name -> Words.of(name).size() == 2)
        .forEach(name -> byWords.putIfAbsent(Words.inAnyOrder(name), name));
    return new Names(new Typos(names), byWords);
  }

  private static Finding finding(String name, Span span, String meant, List<StoredValue> ofMeant) {
    return RULE.at(
            span,
            Grade.WARNING,
            "nothing writes the key '"
                + name
                + "', but a similar key, '"
                + meant
                + "', gets a value")
        .about(name)
        .with(ofMeant.isEmpty() ? List.of() : ofMeant.get(0).remarks())
        .suggesting("did you mean '" + meant + "'?");
  }
}
