package org.tickwood.scan;

import java.lang.invoke.MethodType;
import org.tickwood.model.Status;
import org.tickwood.node.LongAction;
import org.tickwood.node.Resumable;
import org.tickwood.node.SavedFields;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/** A method through which the engine drives a long action. */
enum Hook {
  START(LongAction.class, "start", Status.class, Tick.class),
  RUNNING(LongAction.class, "running", Status.class, Tick.class),
  HALTED(LongAction.class, "halted", void.class, Tick.class),
  WAIT_NANOS(LongAction.class, "waitNanos", long.class, View.class),
  IS_STOPPING(LongAction.class, "isStopping", boolean.class, View.class),
  SAVE(Resumable.class, "save", void.class, SavedFields.class),
  RESTORE(Resumable.class, "restore", void.class, SavedFields.class);

  final Class<?> owner;
  final String method;
  final Class<?> result;
  final Class<?> given;

  Hook(Class<?> owner, String method, Class<?> result, Class<?> given) {
    this.owner = owner;
    this.method = method;
    this.result = result;
    this.given = given;
  }

  MethodType type() {
    return MethodType.methodType(result, given);
  }
}
