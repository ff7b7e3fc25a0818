package org.tickwood.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.model.PortModel.Role;
import org.tickwood.model.Status;
import org.tickwood.node.Children;
import org.tickwood.node.Input;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.plan.ValueType;
import org.tickwood.text.Numbers;
import org.tickwood.version.BtcppVersion;
import org.tickwood.wiring.RawPort;
import org.tickwood.wiring.Wiring;

/**
 * Ticks the child of the first case that equals the variable, as text or as a number, else the last
 * child. It chooses in every tick, and halts a different running child first.
 */
record Switch(
    RawPort variable,
    List<Case> cases,
    Map<String, Long> constants,
    BiPredicate<Number, Number> equality,
    Children children,
    @Nullable BiPredicate<String, String> olderEquality)
    implements Rule {
  /** A literal's number is worked out at load. */
  record Case(Input<String> text, boolean isLiteral, double number) {}

  static Switch of(Wiring setup, int count, BtcppVersion version) {
    setup.arity(count + 1, count + 1);
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT);
    RawPort variable = setup.raw("variable", Direction.INPUT, ValueType.ANY, Role.VALUE);
    List<Case> cases = new ArrayList<>();
    for (int i = 1; i <= count; i++) {
      Input<String> text = setup.input("case_" + i, String.class);
      cases.add(
          setup.literalOf("case_" + i) instanceof String literal
              ? new Case(text, true, number(literal, setup.constants()))
              : new Case(text, false, Double.NaN));
    }
    return new Switch(
        variable,
        List.copyOf(cases),
        setup.constants(),
        setup.equality(),
        setup.children(),
        OlderSwitchEquality.of(version, setup.constants(), setup.equality()));
  }

  @Override
  public int start(Tick tick) {
    if (olderEquality != null) {
      return chooseByText(tick, olderEquality);
    }
    double number = variable.number(tick);
    String text = null;
    if (variable.type(tick).form() == ValueType.Form.ENUM && number == (int) number) {
      text =
          variable.type(tick).holds((int) number)
              ? ((Enum<?>) variable.type(tick).constant((int) number)).name()
              : null;
    } else if (number != Math.rint(number)) {
      // Reals are compared as they print, with six decimals. Whole numbers need no printing.
      Object stored = variable.stored(tick);
      text = stored == null ? null : (String) ValueType.STRING.convert(stored);
      number = Double.NaN;
    }
    for (int i = 0; i < cases.size(); i++) {
      if (matches(tick, cases.get(i), text, number)) {
        return i;
      }
    }
    return cases.size();
  }

  private int chooseByText(Tick tick, BiPredicate<String, String> areEqual) {
    Object stored = variable.stored(tick);
    String text = stored == null ? null : (String) ValueType.STRING.convert(stored);
    for (int i = 0; text != null && i < cases.size(); i++) {
      String option = cases.get(i).text().orNull(tick);
      if (option != null && areEqual.test(text, option)) {
        return i;
      }
    }
    return cases.size();
  }

  private boolean matches(Tick tick, Case option, @Nullable String text, double number) {
    String optionText = option.text().orNull(tick);
    if (optionText == null || optionText.equals(text)) {
      return optionText != null;
    }
    double optionNumber = option.isLiteral() ? option.number() : number(optionText, constants);
    if (Double.isNaN(optionNumber)) {
      return false;
    }
    String spelt = Double.isNaN(number) ? text : null;
    return Numbers.areClose(optionNumber, spelt != null ? number(spelt, constants) : number)
        && (Math.abs(optionNumber) < Numbers.LARGEST_EXACT
            || equality.test(
                exactly(optionText, constants),
                spelt != null ? exactly(spelt, constants) : (Number) number));
  }

  private static double number(String text, Map<String, Long> constants) {
    return exactly(text, constants).doubleValue();
  }

  /** NaN for text that is no number. */
  private static Number exactly(String text, Map<String, Long> constants) {
    Number number = constants.containsKey(text) ? constants.get(text) : Numbers.whole(text);
    return number == null ? (Number) Double.NaN : number;
  }

  @Override
  public int resume(Tick tick, int last) {
    int chosen = start(tick);
    if (chosen != last) {
      children.reset(tick, last);
    }
    return chosen;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    return Move.give(status);
  }
}
