package org.tickwood.engine.port;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.formula.Arithmetic;
import org.tickwood.engine.formula.Formula;
import org.tickwood.engine.formula.ScriptCompiler;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.ticking.Context;
import org.tickwood.model.PortModel;
import org.tickwood.node.Input;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.plan.Access;
import org.tickwood.plan.Wire;
import org.tickwood.script.Script;
import org.tickwood.script.ScriptSyntaxException;
import org.tickwood.wiring.Fault;
import org.tickwood.wiring.ScriptPort;

/** A port that holds a script. The formula is null if the port was left out. */
public record BoundScript(@Nullable Formula formula) implements ScriptPort {
  public static ScriptPort of(Wire wire, Input<String> text, Placement place) {
    if (wire.script() != null) {
      return new BoundScript(place.compile(wire.script()));
    }
    boolean readOnly = wire.port().role() == PortModel.Role.GUARD && place.keepsPromises();
    return new BoundScript(
        wire.key() == null
            ? null
            : new FromEntry(
                text, readOnly, place, place.layout().local(() -> ""), place.arithmetic()));
  }

  @Override
  public boolean isGiven() {
    return formula != null;
  }

  @Override
  public void run(Tick tick) {
    if (formula != null) {
      formula.run((Context) tick);
    }
  }

  @Override
  public boolean truth(View view) {
    return Objects.requireNonNull(formula).truth(Context.of(view));
  }

  @Override
  public Object value(Tick tick) {
    return Objects.requireNonNull(formula).value((Context) tick);
  }

  /** A script that an entry holds. Each agent compiles it again when its text changes. */
  private record FromEntry(
      Input<String> source, boolean readOnly, Placement place, int local, Arithmetic arithmetic)
      implements Formula {
    private record Compiled(String text, List<Script.Use> uses, Formula formula) {}

    @Override
    public Object value(Blackboard board) {
      Context context = (Context) board;
      String text = source.get(context);
      Compiled compiled =
          context.locals[local] instanceof Compiled known && known.text().equals(text)
              ? known
              : compile(context, text);
      context.locals[local] = compiled;
      for (Script.Use use : compiled.uses()) {
        slot(context, use.name().name(), use.writes() ? Access.Way.WRITE : Access.Way.READ);
      }
      return compiled.formula().value(context);
    }

    private Compiled compile(Context context, String text) {
      Script script;
      try {
        script = Script.parse(text, place.plan().vocabulary().versions().btcpp());
      } catch (ScriptSyntaxException e) {
        throw new Fault("in the script \"" + text + "\": " + e.getMessage());
      }
      Map<String, Long> constants = place.plan().vocabulary().constants();
      List<Script.Use> uses =
          script.uses().stream()
              .filter(use -> use.writes() || !constants.containsKey(use.name().name()))
              .toList();
      if (readOnly && uses.stream().anyMatch(Script.Use::writes)) {
        throw new Fault("conditions only read, but the script \"" + text + "\" assigns");
      }
      return new Compiled(
          text,
          uses,
          new ScriptCompiler(
                  name -> slot(context, name, Access.Way.READ),
                  slot -> false,
                  constants,
                  place.node(),
                  arithmetic)
              .compile(script));
    }

    private Slot slot(Context context, String name, Access.Way way) {
      return place.slotAtRunTime(context, place.node().scope().resolve(name), way);
    }
  }
}
