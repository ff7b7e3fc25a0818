package org.tickwood.check;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.tickwood.attribute.Attributes;
import org.tickwood.plan.Access;
import org.tickwood.plan.Isolation;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Vocabulary;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Sharing;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;
import org.tickwood.text.Nearest;
import org.tickwood.tree.Attribute;

/** Checks each item of a {@code _merge} attribute against its key. */
public final class Merges {
  public static final RuleInfo BAD =
      new RuleInfo(
          "bad-merge",
          "A function in `_merge` does not exist, or cannot combine values of its key's"
              + " type. `_merge` says how a Parallel combines the values that several"
              + " children write to one key.");

  public static final RuleInfo NEEDLESS =
      new RuleInfo(
          "needless-merge",
          "`_merge` names a key that fewer than two children of the Parallel write, so"
              + " there is nothing to combine. Often the key is misspelt.");

  private final KeyIndex index;
  private final Vocabulary vocabulary;
  private final Consumer<Finding> report;

  Merges(KeyIndex index, Vocabulary vocabulary, Consumer<Finding> report) {
    this.index = index;
    this.vocabulary = vocabulary;
    this.report = report;
  }

  void check(PlanNode parallel) {
    Attribute attribute = parallel.written().attribute(Attributes.MERGE);
    if (attribute == null || !parallel.isolation().isSnapshot()) {
      return;
    }
    parallel
        .isolation()
        .merges()
        .forEach(
            (key, function) -> check(index.sharing(parallel, key), function, attribute.span()));
  }

  private void check(Sharing sharing, String function, Span at) {
    String name = sharing.name();
    if (!Isolation.STANDARD_MERGES.contains(function)
        && !vocabulary.merges().containsKey(function)) {
      Set<String> known = new TreeSet<>(Isolation.STANDARD_MERGES);
      known.addAll(vocabulary.merges().keySet());
      report.accept(
          BAD.at(at, Grade.REFUSED, "there is no merge function '" + function + "'")
              .about(name)
              .suggesting(
                  Nearest.to(function, known)
                      .map(near -> "did you mean '" + near + "'?")
                      .orElse("write one of " + known + ", or register it with Nodes.merge")));
    } else if (sharing.isWriteWrite()) {
      checkTypes(sharing, function, at);
    } else if (sharing.parts().stream().allMatch(part -> part.unknown().isEmpty())) {
      String writers = sharing.writers().isEmpty() ? "no child" : "only one child";
      report.accept(
          NEEDLESS
              .at(
                  at,
                  Grade.WARNING,
                  writers + " writes '" + name + "', so there is nothing to merge")
              .about(name)
              .suggesting("check the key's spelling, or remove it from _merge"));
    }
  }

  private void checkTypes(Sharing sharing, String function, Span at) {
    List<ValueType> types =
        sharing.writers().stream()
            .flatMap(part -> part.writes().stream())
            .map(Access::type)
            .distinct()
            .toList();
    String subject = "'" + sharing.name() + "'";
    for (ValueType type : types) {
      if (!takes(function, type)) {
        report.accept(
            BAD.at(
                    at,
                    Grade.REFUSED,
                    "'%s' cannot merge %s, which is %s".formatted(function, subject, type))
                .about(sharing.name())
                .suggesting(
                    "to require that all children write the same value, write equal, or register"
                        + " a function for that type with Nodes.merge"));
      } else if (function.equals("mean") && type.isWhole()) {
        report.accept(
            BAD.at(
                    at,
                    Grade.WARNING,
                    "%s is %s, so the tick will throw an error if the mean is not a whole number"
                        .formatted(subject, type))
                .about(sharing.name())
                .suggesting("make the key a double, or merge with min or max"));
      }
    }
  }

  private boolean takes(String function, ValueType type) {
    if (function.equals("equal")) {
      return true;
    }
    Class<?> wanted = vocabulary.merges().get(function);
    if (wanted != null) {
      return wanted.isAssignableFrom(type.javaType()) || type.javaType().isAssignableFrom(wanted);
    }
    return switch (type.form()) {
      case ANY, INTEGER, REAL -> true;
      case BOOL, ENUM -> !function.equals("mean");
      case TEXT, OBJECT, OPAQUE -> false;
    };
  }
}
