package org.tickwood.prove;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.Key;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.prove.ScriptModel.Vague;

/** What a rule's ports read and write in a search. They fork where a value is not known. */
final class PortValues {
  private final Stepper stepper;
  private final Part part;
  private final boolean isUsers;
  private @Nullable Samples ownSamples;

  /** The values that untracked keys were taken to have, so that one move sees one value. */
  private final Map<Key, Optional<Object>> assumed = new HashMap<>(0);

  private long assumedInStep = -1;
  private @Nullable Reading firstRead;

  private record Reading(Key key, Object value) {}

  PortValues(Stepper stepper, Part part) {
    this.stepper = stepper;
    this.part = part;
    this.isUsers = stepper.prover.rules.isUsers(part.node);
  }

  /** A stored value or a {@link Region}; null if there is none. */
  @Nullable Object read(Wire wire, boolean isNeeded) {
    Key key = wire.key();
    if (key == null) {
      return wire.literal();
    }
    Object value = stepper.entries().read(part, key, isNeeded);
    if (assumedInStep != stepper.steps) {
      assumedInStep = stepper.steps;
      assumed.clear();
      firstRead = null;
    }
    if (value instanceof Vague) {
      stepper.guessed(Set.of(key));
      value = assumed.computeIfAbsent(key, this::assume).orElse(null);
    }
    ValueType.Form form = wire.type().form();
    return value != null
            && !isUsers
            && (form == ValueType.Form.TEXT || wire.type().equals(ValueType.ANY))
        ? besideFirst(new Reading(key, value))
        : value;
  }

  /**
   * A built-in rule may compare its first untyped key with its others. Samples cannot tell whether
   * two values of a region are equal, so the later one may also be like the first, or unlike it.
   */
  private Object besideFirst(Reading later) {
    Reading first = firstRead == null ? later : firstRead;
    firstRead = first;
    if (first.key().equals(later.key())
        || !(first.value() instanceof Region || later.value() instanceof Region)) {
      return later.value();
    }
    Set<Key> both = new LinkedHashSet<>(List.of(first.key(), later.key()));
    Object like = Region.sampleOf(first.value());
    Object unlike =
        like instanceof Number number
            ? (Object) (Math.abs(number.doubleValue()) * 2 + 1)
            : like + "_";
    stepper.guessed(both);
    return List.of(later.value(), like, unlike)
        .get(stepper.choose(stepper.detail.samplesOnly ? 1 : 3));
  }

  private Optional<Object> assume(Key key) {
    if (ownSamples == null) {
      ownSamples = new Samples(part.node, stepper.prover.plan.vocabulary().constants());
    }
    List<Object> options = ownSamples.of(key);
    int chosen = stepper.choose(options.size() + 1);
    return chosen < options.size() ? Optional.of(options.get(chosen)) : Optional.empty();
  }

  /** The value as a port of this type gives it; null if there is none that fits. */
  @Nullable Object converted(Wire wire, ValueType type, boolean isNeeded) {
    Object value = read(wire, isNeeded);
    if (value instanceof Region region) {
      boolean fewValues = type.form() == ValueType.Form.BOOL || type.form() == ValueType.Form.ENUM;
      if (isUsers && !fewValues) {
        throw new Unexplorable(
            "its port '" + wire.port().name() + "' reads a key that may hold anything");
      }
      if (!fewValues) {
        part.readsSamples = true;
      }
      value = region.sample();
    }
    if (value instanceof Double real && type.form() == ValueType.Form.BOOL) {
      return real != 0;
    }
    Object converted = value == null ? null : type.convert(value);
    return converted == null ? null : type.toJava(converted);
  }

  /** A rule that has read a sample may have computed its outputs from it. */
  void write(String name, Object value) {
    Wire wire = part.node.wire(name);
    Key key = wire == null ? null : wire.key();
    if (key != null) {
      Object written = part.readsSamples ? Vague.anything(Set.of()) : ValueType.toStored(value);
      stepper.entries().write(part, key, written);
    }
  }
}
