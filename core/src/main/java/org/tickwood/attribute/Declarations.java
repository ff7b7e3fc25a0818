package org.tickwood.attribute;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tickwood.model.Kind;
import org.tickwood.source.Edit;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.text.Nearest;
import org.tickwood.tree.Attribute;

/**
 * The attributes that start with an underscore, by where each may stand. BehaviorTree.CPP passes
 * over one that it does not know, so any that is not listed here is reported.
 */
public final class Declarations {
  public static final List<String> OF_CONDITIONS =
      List.of(
          "_kind",
          "_cache_ms",
          "_cache_on",
          "_async_ms",
          "_if_stale",
          "_max_age_ms",
          "_may_drift",
          "_guards",
          "_unproven");
  public static final List<String> OF_PARALLELS = List.of("_isolation", "_merge");
  public static final List<String> OF_ACTIONS = List.of("_claims", "_stop_ms", "_waits");
  private static final List<String> OF_BTCPP =
      List.of(
          "_failureIf",
          "_successIf",
          "_skipIf",
          "_while",
          "_onSuccess",
          "_onFailure",
          "_post",
          "_onHalted",
          "_autoremap");

  /** Those of a node in a tree. */
  public static final List<String> OF_USES =
      Stream.of(OF_BTCPP, OF_CONDITIONS, OF_PARALLELS, OF_ACTIONS).flatMap(List::stream).toList();

  /** Those of an entry of a {@code <TreeNodesModel>}. */
  public static final List<String> OF_MODELS =
      List.of("_kind", "_reads", "_writes", "_allow_effects", "_habits", "_parallel", "_claims");

  private static final List<String> ALL =
      Stream.concat(OF_USES.stream(), OF_MODELS.stream()).distinct().toList();

  /** What editors, BehaviorTree.CPP's own writer and people leave for one another. */
  private static final Set<String> ANNOTATIONS =
      Set.of(
          "_description",
          "_comment",
          "_note",
          "_uid",
          "_fullpath",
          "_fullPath",
          "_collapsed",
          "_favorite",
          "_external",
          "_hardcoded");

  private static final String GUARD_NAME =
      "(?i:if|when|unless|until|while|guard|require|safe|pre_?cond).*|on[A-Z_].*"
          + "|.*(If|When|Unless|Until|While|_(if|when|unless|until|while))";
  private static final String SCRIPT_OPERATOR = "[=!<>:+-]=|&&|\\|\\||\\w\\s*[<>]\\s*[\\d-]";

  private Declarations() {}

  public static boolean isKnown(String name) {
    return ALL.contains(name);
  }

  /** Whether a name starts with an underscore, and is neither a declaration nor an annotation. */
  public static boolean isUnknown(String name) {
    return name.startsWith("_") && !isKnown(name) && !ANNOTATIONS.contains(name);
  }

  /**
   * Reports an attribute whose name {@link #isUnknown}. It is refused if it is nearly a known one
   * or reads as a guard, since a tree that ran without it would not be the tree that was meant.
   *
   * @param fitting the declarations that may stand here, and that the element does not have yet
   */
  public static Finding unknown(RuleInfo rule, Attribute attribute, List<String> fitting) {
    String name = attribute.name();
    String message = "'" + name + "' has no meaning, and BehaviorTree.CPP ignores it";
    Optional<String> meant = Nearest.to(name, fitting).or(() -> Nearest.to(name, ALL));
    if (meant.isPresent()) {
      Finding finding =
          rule.at(attribute.span(), Grade.REFUSED, message)
              .suggesting("did you mean '" + meant.get() + "'?");
      boolean certain = Nearest.areAlike(name, meant.get()) && fitting.contains(meant.get());
      return certain ? finding.mendedBy(new Edit(attribute.nameSpan(), meant.get())) : finding;
    }
    return name.substring(1).matches(GUARD_NAME) || isScript(attribute)
        ? rule.at(attribute.span(), Grade.REFUSED, message + ", so it guards nothing")
            .suggesting(
                "use _skipIf, _failureIf, _successIf or _while on a node, or _kind on a condition")
        : rule.at(attribute.span(), Grade.WARNING, message)
            .suggesting("remove it; text for people goes in _description or in a comment");
  }

  /**
   * The declaration that an attribute would be with an underscore before it. Some of the names are
   * everyday words, so for those the value must fit too.
   */
  public static Optional<String> lackingUnderscore(Attribute attribute) {
    String name = attribute.name();
    String value = attribute.value().strip();
    if (name.startsWith("_") || value.startsWith("{")) {
      return Optional.empty();
    }
    return ALL.stream()
        .filter(known -> mayBeAlike(name, known) && Nearest.areAlike(name, known))
        .findFirst()
        .filter(
            known ->
                switch (known) {
                  case "_kind" -> Kind.named(value).isPresent();
                  case "_isolation" -> value.equals("snapshot") || value.equals("ordered");
                  case "_merge" -> value.contains(":");
                  case "_post" -> isScript(attribute);
                  default -> true;
                });
  }

  /** Rules out nearly every port at a glance, since each is asked about at every load. */
  private static boolean mayBeAlike(String name, String known) {
    return Math.abs(name.length() - known.length()) <= 3
        && name.regionMatches(true, 0, known, 1, 2);
  }

  private static boolean isScript(Attribute attribute) {
    return Pattern.compile(SCRIPT_OPERATOR).matcher(attribute.value()).find();
  }
}
