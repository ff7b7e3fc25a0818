package org.tickwood.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;

/**
 * One place where an entry may be given a value.
 *
 * @param node for a literal on a SubTree tag, that tag
 * @param scope the blackboard in which it names the entry
 * @param name the entry's name there
 * @param constant the value, if it is written out
 * @param supplies false if it needs the entry to be there already, as {@code +=} does
 */
public record StoredValue(
    PlanNode node,
    Scope scope,
    String name,
    Span span,
    Means means,
    ValueSort sort,
    @Nullable Object constant,
    boolean supplies) {

  /** Each has its own rules for converting the value. */
  public enum Means {
    SUBTREE_LITERAL,
    SCRIPT,
    /** A node that takes the key's name, as SetBlackboard does. */
    COPY,
    PORT
  }

  /** As in "Script stores the text 'on' in 'x'". */
  public String describe() {
    String value =
        switch (sort) {
          case INTEGER -> constant == null ? "an integer" : "the integer " + constant;
          case REAL -> "a number";
          case FRACTION -> constant == null ? "a real number" : constant.toString();
          case TEXT -> constant == null ? "text" : "the text '" + constant + "'";
          case UNKNOWN -> "a value";
        };
    return node + " stores " + value + " in '" + name + "'";
  }

  /** This place, and the remaps that lead from it to the entry. */
  public List<Finding.Remark> remarks() {
    List<Finding.Remark> remarks = new ArrayList<>(List.of(new Finding.Remark(span, describe())));
    remarks.addAll(scope.explain(name));
    return remarks;
  }

  /** A finding here, which points at the other end and at the remaps between the two. */
  public Finding clash(RuleInfo rule, String message, List<Finding.Remark> otherEnd) {
    return rule.at(span, Grade.WARNING, message)
        .about(name)
        .with(Stream.concat(otherEnd.stream(), scope.explain(name).stream()).distinct().toList());
  }
}
