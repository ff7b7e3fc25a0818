package org.tickwood.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.tickwood.node.Move;
import org.tickwood.plan.Key;
import org.tickwood.plan.Sharing;
import org.tickwood.plan.ValueType;

/**
 * Combines what several children of a snapshot Parallel wrote to one key.
 *
 * @param owns each writer's private slot
 * @param latest each writer's latest write since the Parallel started; absent if it has made none
 * @param result receives the merged value, for publishing
 */
@SuppressWarnings("ArrayRecordComponent") // A record only so that it folds; never compared.
record Merge(Slot[] owns, int[] latest, Slot result, int window, Merge.Combiner combiner)
    implements Snapshot.Step {
  /** Puts the merged value of the present {@code latest} slots into the result. */
  interface Combiner {
    void combine(Merge merge, Context context, int first);
  }

  static Merge of(Placement place, Sharing sharing, List<Slot> owns, int window) {
    Key key = sharing.key();
    int[] latest =
        owns.stream()
            .mapToInt(own -> place.layout().slot(key, false, own.seenBy()).index())
            .toArray();
    Combiner combiner =
        combiner(place.node().isolation().merges().getOrDefault(key, ""), place.settings());
    Merge merge =
        new Merge(
            owns.toArray(Slot[]::new),
            latest,
            place.layout().slot(key, true, null),
            window,
            combiner);
    place.layout().onHalt.add(merge::forget);
    return merge;
  }

  private static Combiner combiner(String name, Settings settings) {
    return switch (name) {
      case "min" -> (merge, context, first) -> merge.extreme(context, first, -1);
      case "max" -> (merge, context, first) -> merge.extreme(context, first, 1);
      case "mean" -> Merge::mean;
      case "equal" -> Merge::equal;
      default -> {
        Function<List<Object>, Object> function = settings.merges().get(name);
        if (function == null) {
          throw new Fault(
              "two children write one key, and there is no merge '" + name + "' for it");
        }
        yield (merge, context, first) -> merge.call(function, context, first);
      }
    };
  }

  @Override
  public int exit(Context context, int outcome) {
    boolean written = false;
    int first = -1;
    for (int i = owns.length - 1; i >= 0; i--) {
      if (context.state[owns[i].history()] > context.state[window]) {
        context.copy(owns[i].index(), latest[i]);
        written = true;
      }
      first = isPresent(context, latest[i]) ? latest[i] : first;
    }
    if (written) {
      // With no value left, every writer has removed the entry, and so does the commit.
      context.copy(first < 0 ? latest[0] : first, result.index());
      if (first >= 0) {
        combiner.combine(this, context, first);
      }
      context.state[result.history()] = ++context.version;
    }
    if (outcome != Move.RUNNING) {
      forget(context);
    }
    return outcome;
  }

  private void forget(Context context) {
    for (int index : latest) {
      context.tags[index] &= Blackboard.WATCHED;
    }
  }

  private static boolean isPresent(Context context, int index) {
    return context.sort(index) > Blackboard.EMPTY;
  }

  private double number(Context context, int index) {
    double number = context.numbers[index];
    if (!Double.isNaN(number)) {
      return number;
    }
    Object stored = Objects.requireNonNull(context.stored(index));
    if (!ScriptValues.isNumber(stored)) {
      throw new Fault(
          "the merge of '"
              + result.key()
              + "' needs numbers, but a child wrote "
              + ScriptValues.describe(stored));
    }
    return ScriptValues.number(stored);
  }

  private void extreme(Context context, int first, int sign) {
    int best = first;
    for (int index : latest) {
      if (isPresent(context, index)
          && Double.compare(sign * number(context, index), sign * number(context, best)) > 0) {
        best = index;
      }
    }
    context.copy(best, result.index());
  }

  private void mean(Context context, int first) {
    double[] samples = context.samples(latest.length);
    int count = 0;
    for (int index : latest) {
      if (isPresent(context, index)) {
        samples[count++] = number(context, index);
      }
    }
    // Rounding makes a sum of three or more depend on their order, and the children's must not
    // matter.
    if (count > 2) {
      Arrays.sort(samples, 0, count);
    }
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += samples[i];
    }
    double mean = sum / count;
    ValueType type = context.type(first);
    if (context.sort(first) == Blackboard.REAL || mean == (int) mean) {
      context.numbers[result.index()] = mean;
    } else {
      context.put(result.index(), type, Outlet.fit(mean, ValueType.DOUBLE, type, result.key()));
    }
  }

  private void equal(Context context, int first) {
    for (int index : latest) {
      if (isPresent(context, index)
          && context.numbers[index] != context.numbers[first]
          && !Objects.equals(context.stored(index), context.stored(first))) {
        throw new Fault(
            "the merge of '"
                + result.key()
                + "' is 'equal', but its children wrote "
                + context.stored(first)
                + " and "
                + context.stored(index));
      }
    }
  }

  private void call(Function<List<Object>, Object> function, Context context, int first) {
    List<Object> values = new ArrayList<>();
    for (int index : latest) {
      if (isPresent(context, index)) {
        values.add(context.type(index).toJava(Objects.requireNonNull(context.stored(index))));
      }
    }
    Object merged =
        Objects.requireNonNull(function.apply(values), "a merge function returned null");
    ValueType type = context.type(first);
    context.put(
        result.index(),
        type,
        Outlet.fit(
            ValueType.toStored(merged),
            context.machine.types().ofValue(merged),
            type,
            result.key()));
  }
}
