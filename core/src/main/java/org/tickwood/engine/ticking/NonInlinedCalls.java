package org.tickwood.engine.ticking;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;

/**
 * Calls that the JIT cannot inline, since it cannot see through a method handle in a field that is
 * not final. Inlined, the interpreter and the halting code would swell the methods around them
 * until those are too big to be inlined or compiled whole, and stay there long after they were last
 * used.
 */
public final class NonInlinedCalls {
  @SuppressWarnings({"FieldCanBeFinal", "NonFinalStaticField"})
  private static MethodHandle tick = find(Tickable.class, "tick", Context.class);

  @SuppressWarnings({"FieldCanBeFinal", "NonFinalStaticField"})
  private static MethodHandle preempt =
      find(Frame.class, "preempt", Context.class, PlanNode.class, int.class);

  @SuppressWarnings({"FieldCanBeFinal", "NonFinalStaticField"})
  private static MethodHandle pollStops = find(SlowStops.class, "poll", Context.class);

  @SuppressWarnings({"FieldCanBeFinal", "NonFinalStaticField"})
  private static MethodHandle enter = find(Aspect.class, "enter", Context.class);

  @SuppressWarnings({"FieldCanBeFinal", "NonFinalStaticField"})
  private static MethodHandle driveProxy =
      find(ActionNode.Working.class, "driveProxy", Context.class);

  private NonInlinedCalls() {}

  static Status driveProxy(ActionNode.Working work, Context context) {
    try {
      return (Status) driveProxy.invokeExact(work, context);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  public static int enter(Aspect aspect, Context context) {
    try {
      return (int) enter.invokeExact(aspect, context);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  public static int tick(Tickable node, Context context) {
    try {
      return (int) tick.invokeExact(node, context);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  public static void preempt(Context context, PlanNode parent, int child) {
    try {
      preempt.invokeExact(context, parent, child);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  static void pollStops(Context context) {
    try {
      pollStops.invokeExact(context);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  /** The engine catches whatever a node throws, so a checked exception may pass as it is. */
  @SuppressWarnings("unchecked")
  public static <T extends Throwable> RuntimeException unchecked(Throwable thrown) throws T {
    throw (T) thrown;
  }

  private static MethodHandle find(Class<?> owner, String name, Class<?>... parameters) {
    try {
      return MethodHandles.lookup().unreflect(owner.getDeclaredMethod(name, parameters));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
