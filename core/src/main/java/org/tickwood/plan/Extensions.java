package org.tickwood.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.plan.Isolation.Policy;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.plan.internal.Reuse;
import org.tickwood.source.Grade;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.TreeNode;

/** Reads the attributes that Tickwood adds to the format. */
final class Extensions {
  private static final int DEFAULT_AGE_IN_PERIODS = 3;

  private final Draft draft;
  private final Placement placement;

  Extensions(Draft draft) {
    this.draft = draft;
    this.placement = new Placement(draft);
  }

  void read(PlanNode node) {
    boolean extended = false;
    for (Attribute attribute : node.written().attributes()) {
      if (attribute.name().startsWith("_")) {
        extended = true;
        placement.check(node, attribute);
      }
    }
    new HandOverAttributes(draft, node).read(extended);
    boolean member = Reuse.aggregateOf(node) != null;
    if (node.mayBeCondition() && (extended || member || node.model().kind() != Kind.UNSPECIFIED)) {
      node.evaluation = evaluation(node);
    }
    if (!node.mayBeCondition()
        && node.origin() == PlanNode.Origin.JAVA
        && node.model().kind().isNeverSkipped()) {
      draft.report(
          PlanRules.BAD_ATTRIBUTE
              .at(
                  node.span(),
                  Grade.REFUSED,
                  "the model of "
                      + node
                      + " makes it a "
                      + node.model().kind()
                      + " condition, but its Java code is no condition, so nothing would see that it"
                      + " is watched. Tickwood would not check that it can stop the actions after it")
              .suggesting("register it as a condition, or take _kind from its model"));
    }
    if (extended && node.has(Habit.PARALLEL)) {
      node.isolation = isolation(node);
    }
  }

  /** Reads what depends on the nodes below. */
  void finish(PlanNode node) {
    if (node.has(Habit.AGGREGATES) && !node.children().isEmpty()) {
      takeKindOfMembers(node);
    }
    refuseIdleGuards(node);
    Attribute drift =
        node.evaluation.async() == null ? null : node.written().attribute(Attributes.MAY_DRIFT);
    if (drift != null) {
      node.evaluation = node.evaluation.withDrifting(drifting(node, drift));
    }
  }

  private List<Key> drifting(PlanNode node, Attribute drift) {
    Map<String, Key> inputs = new LinkedHashMap<>();
    for (Access input : Reuse.inputs(node)) {
      if (input.key() != null) {
        inputs.put("{" + input.nameAt(node) + "}", input.key());
      }
    }
    List<Key> keys = new ArrayList<>();
    for (String item : Attributes.items(drift.value())) {
      String name = Attributes.keyIn(item, "");
      Key key = name == null ? null : node.scope().resolve(name);
      if (key != null && inputs.containsValue(key)) {
        keys.add(key);
      } else {
        draft.reportBad(
            drift,
            "'" + item + "' is not a {key} that " + node + " reads",
            inputs.isEmpty()
                ? "remove _may_drift, since it reads none"
                : "list some of " + String.join(";", inputs.keySet()));
      }
    }
    return List.copyOf(keys);
  }

  private void refuseIdleGuards(PlanNode node) {
    if (node.isCondition() && !node.evaluation().kind().isNeverSkipped()) {
      for (Attribute attribute : node.written().attributes()) {
        if (attribute.name().equals(Attributes.GUARDS)
            || attribute.name().equals(Attributes.UNPROVEN)) {
          draft.reportBad(
              attribute,
              attribute.name() + " is for safety and live conditions, and " + node + " is neither",
              "give it _kind=\"safety\", or remove " + attribute.name());
        }
      }
    }
  }

  /** An aggregate has the strictest kind among its members, unless its tag gives one. */
  private void takeKindOfMembers(PlanNode node) {
    Kind strictest =
        Collections.min(
            node.children().stream()
                .map(member -> Reuse.uninverted(member).evaluation().kind())
                .toList());
    Evaluation own = node.evaluation;
    Attribute stated = node.written().attribute(Attributes.KIND);
    node.evaluation =
        new Evaluation(
            stated == null ? strictest : tighten(strictest, stated),
            own.cacheMillis(),
            own.cacheEvents(),
            own.cacheKeys(),
            own.async());
  }

  private Evaluation evaluation(PlanNode node) {
    TreeNode written = node.written();
    Kind kind = node.model().kind();
    Attribute stated = written.attribute(Attributes.KIND);
    if (stated != null) {
      kind = tighten(kind, stated);
    }
    PlanNode aggregate = Reuse.aggregateOf(node);
    Kind inherited = aggregate == null ? Kind.UNSPECIFIED : aggregate.evaluation().kind();
    if (inherited.isStricterThan(Kind.UNSPECIFIED) && inherited.isStricterThan(kind)) {
      kind = inherited;
    }
    List<String> events = new ArrayList<>();
    List<Key> keys = new ArrayList<>();
    Attribute cacheOn = written.attribute(Attributes.CACHE_ON);
    if (cacheOn != null) {
      readTriggers(node, cacheOn, events, keys);
    }
    Evaluation evaluation =
        new Evaluation(
            kind,
            draft.millis(written.attribute(Attributes.CACHE_MS)),
            List.copyOf(events),
            List.copyOf(keys),
            async(written));
    Attribute async = written.attribute(Attributes.ASYNC_MS);
    if (async != null && evaluation.hasCacheAttribute()) {
      draft.reportBad(
          async,
          "_async_ms already keeps its latest result, so it cannot be cached as well",
          "remove _cache_ms and _cache_on, or _async_ms");
    }
    return evaluation;
  }

  private void readTriggers(PlanNode node, Attribute cacheOn, List<String> events, List<Key> keys) {
    List<String> items = Attributes.items(cacheOn.value());
    if (items.isEmpty()) {
      draft.reportBad(
          cacheOn, "_cache_on is empty", "list events and keys, as in \"map_changed;{map}\"");
    }
    for (String item : items) {
      String name = Attributes.keyIn(item, "");
      String bare = name == null ? item : name;
      if (bare.isEmpty() || bare.chars().anyMatch(character -> "{}, ".indexOf(character) >= 0)) {
        draft.reportBad(
            cacheOn,
            "'" + item + "' is neither an event nor a {key}",
            "separate items with ';', as in \"map_changed;{map}\"");
      } else if (name == null) {
        events.add(item);
      } else {
        keys.add(draft.access(node, name, Access.Way.READ, cacheOn.name(), cacheOn.span()));
      }
    }
  }

  private Kind tighten(Kind declared, Attribute stated) {
    Optional<Kind> kind = Kind.named(stated.value());
    if (kind.isEmpty()) {
      draft.reportBad(
          stated,
          "'" + stated.value() + "' is not a kind of condition",
          "write safety, live, timed, pure or invariant. The kind says how the result"
              + " can change, and so whether it may be cached");
    } else if (declared != Kind.UNSPECIFIED && declared.isStricterThan(kind.get())) {
      draft.reportBad(
          stated,
          "this condition is "
              + declared
              + ", and a use may not loosen that to "
              + kind.get()
              + ". A node in a tree may only choose a kind that is cached less than its"
              + " model's",
          "remove _kind here, or change it in the model");
      return declared;
    }
    return kind.orElse(declared);
  }

  private Evaluation.@Nullable Async async(TreeNode written) {
    Attribute every = written.attribute(Attributes.ASYNC_MS);
    Attribute ifStale = written.attribute(Attributes.IF_STALE);
    Attribute age = written.attribute(Attributes.MAX_AGE_MS);
    if (every == null) {
      Stream.of(ifStale, age, written.attribute(Attributes.MAY_DRIFT))
          .filter(Objects::nonNull)
          .forEach(
              lone ->
                  draft.reportBad(
                      lone,
                      lone.name() + " has no meaning without _async_ms",
                      "add _async_ms, or remove it"));
      return null;
    }
    String answer = ifStale == null ? "" : ifStale.value();
    if (!answer.equals("SUCCESS") && !answer.equals("FAILURE")) {
      draft.reportBad(
          ifStale == null ? every : ifStale,
          "_async_ms needs _if_stale, SUCCESS or FAILURE: the answer while there is no fresh"
              + " result",
          "give the safe answer: FAILURE for 'path clear', SUCCESS for 'obstacle ahead'");
    }
    long period = Math.max(draft.millis(every), 0);
    long maxAge = age == null ? DEFAULT_AGE_IN_PERIODS * period : draft.millis(age);
    if (maxAge == 0) {
      draft.reportBad(
          age == null ? every : age,
          "with a greatest age of 0 ms, every result would be stale, so the condition"
              + " would always return its _if_stale result",
          "give a _max_age_ms above 0");
    } else if (age != null && maxAge > 0 && maxAge < period) {
      draft.report(
          PlanRules.BAD_ATTRIBUTE
              .at(
                  age.span(),
                  Grade.WARNING,
                  "each result expires after "
                      + maxAge
                      + " ms, but the next evaluation starts only after "
                      + period
                      + " ms, so in between the condition returns its _if_stale result")
              .suggesting(
                  "keep _max_age_ms above _async_ms plus the time that one evaluation takes"));
    }
    return new Evaluation.Async(period, maxAge, Status.of(answer.equals("SUCCESS")), List.of());
  }

  private Isolation isolation(PlanNode node) {
    Attribute stated = node.written().attribute(Attributes.ISOLATION);
    Policy policy = stated == null ? Policy.CONFLICT_FREE : policy(stated);
    Attribute merge = node.written().attribute(Attributes.MERGE);
    if (merge == null) {
      return new Isolation(policy, Map.of());
    }
    if (policy != Policy.SNAPSHOT) {
      draft.reportBad(
          merge, "_merge has no meaning without snapshot isolation", "add _isolation=\"snapshot\"");
    }
    Map<Key, String> merges = new LinkedHashMap<>();
    for (String item : Attributes.items(merge.value())) {
      int colon = item.lastIndexOf(':');
      String name = item.substring(0, Math.max(colon, 0)).strip();
      String function = item.substring(colon + 1).strip();
      if (name.isEmpty() || function.isEmpty()) {
        draft.reportBad(
            merge,
            "'" + item + "' is not of the form key:function",
            "write, for example, _merge=\"target:mean;alarm:max\"");
      } else if (merges.put(
              draft.adopt(
                  node.scope()
                      .resolve(Objects.requireNonNullElse(Attributes.keyIn(name, ""), name))),
              function)
          != null) {
        draft.reportBad(
            merge,
            "'" + name + "' has two merges in _merge, but a key can have only one merge function",
            "keep one");
      }
    }
    return new Isolation(policy, Collections.unmodifiableMap(merges));
  }

  private Policy policy(Attribute stated) {
    return switch (stated.value()) {
      case "snapshot" -> Policy.SNAPSHOT;
      case "ordered" -> Policy.ORDERED;
      default -> {
        draft.reportBad(
            stated,
            "_isolation is '" + stated.value() + "', which is not a known value",
            "write snapshot or ordered. With snapshot, every child sees the blackboard as"
                + " it was at the start of the tick. With ordered, the children share it from"
                + " left to right");
        yield Policy.CONFLICT_FREE;
      }
    };
  }
}
