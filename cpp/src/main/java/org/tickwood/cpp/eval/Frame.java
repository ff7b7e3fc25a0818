package org.tickwood.cpp.eval;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.symbols.Context;
import org.tickwood.cpp.symbols.Type;

/** One call that is being followed. */
public final class Frame {
  /** A local variable. Assigning to a reference writes what it refers to. */
  record Local(Value value, boolean isReference, int branches) {}

  final Context context;

  /** The most derived class of {@code this}, which decides virtual calls. */
  final @Nullable Type self;

  /** Whether {@code this} outlasts the tick. */
  final boolean isLasting;

  final List<Value> results = new ArrayList<>();
  private final Deque<Map<String, Local>> blocks = new ArrayDeque<>();

  /** How many branches and loops are round the statement at hand. */
  int branches;

  Frame(Context context, @Nullable Type self, boolean isLasting) {
    this.context = context;
    this.self = self;
    this.isLasting = isLasting;
    enter();
  }

  /** A frame for a lambda's body, which sees this one's variables. */
  Frame nested() {
    Frame inner = new Frame(context, self, isLasting);
    inner.blocks.addAll(blocks);
    inner.branches = branches + 1;
    return inner;
  }

  public Context context() {
    return context;
  }

  void enter() {
    blocks.push(new HashMap<>());
  }

  void leave() {
    blocks.pop();
  }

  void declare(String name, Value value, boolean isReference) {
    blocks.element().put(name, new Local(value, isReference, branches));
  }

  @Nullable Local local(String name) {
    for (Map<String, Local> block : blocks) {
      Local local = block.get(name);
      if (local != null) {
        return local;
      }
    }
    return null;
  }

  /** Both sides of a branch are followed, so what one of them assigns is not known afterwards. */
  void assign(String name, Value value) {
    for (Map<String, Local> block : blocks) {
      Local old = block.get(name);
      if (old != null) {
        boolean isCertain = old.branches() == branches || value instanceof Value.Plain;
        Value kept = isCertain ? value : either(old.value(), value);
        block.put(name, new Local(kept, old.isReference(), old.branches()));
        return;
      }
    }
  }

  /** One of two values. Of two lists it keeps the items of both. */
  static Value either(Value first, Value second) {
    if (first instanceof Value.Items || second instanceof Value.Items) {
      return new Value.Items(new ArrayList<>(List.of(first, second)));
    }
    if (first == Value.Plain.RUNNING || second == Value.Plain.RUNNING) {
      return Value.Plain.RUNNING;
    }
    return first instanceof Value.Constant && first.equals(second) ? first : Value.Plain.UNKNOWN;
  }
}
