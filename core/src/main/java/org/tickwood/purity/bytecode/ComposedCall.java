package org.tickwood.purity.bytecode;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * A call of a function that existed before the condition was asked, and that is no lambda of the
 * user's. If the library built it, as with a comparator or a lazy value, its parts are called.
 */
final class ComposedCall {
  private final Analysis analysis;
  private final Site site;
  private final Callee callee;

  ComposedCall(Analysis analysis, Site site, Callee callee) {
    this.analysis = analysis;
    this.site = site;
    this.callee = callee;
  }

  /** Gives what the function may return. */
  Value run(Ref function, List<Value> arguments) {
    List<Ref.Part> parts = function.parts == null ? partsAtHand(function) : function.parts;
    if (parts == null) {
      return analysis.giveUp(site, callee, arguments, "whose code is not known until it runs");
    }
    if (function.isLazy || analysis.library.isLazy(function.type)) {
      Filling filling = analysis.caches.begin(site, Fill.DECLARED);
      filling.noteWrite(site, "a lazy value", false);
      callEach(site.within(filling), parts, Value.NONE);
      filling.judge(analysis.evidence);
      return analysis.heap.within(function, Object.class, "the value of " + function.label);
    }
    Value given = Value.NONE;
    for (Value argument : arguments) {
      given = given.or(argument);
    }
    Value results = callEach(site, parts, given);
    if (callee.name().equals("compare")) {
      analysis.objectMethods.compare(site, results);
    }
    return results;
  }

  /** Each part may be given an argument, or what an earlier one returned, in either order. */
  private Value callEach(Site from, List<Ref.Part> parts, Value given) {
    Value passed = given;
    for (int round = 0; round < Math.min(2, parts.size()); round++) {
      for (Ref.Part part : parts) {
        Method method = requireNonNull(Classes.functionalMethod(part.type()));
        List<Value> operands = new ArrayList<>(List.of(part.functions()));
        operands.addAll(Collections.nCopies(method.getParameterCount(), passed));
        Callee function = Callee.of(part.type(), method);
        passed =
            passed.or(analysis.call(from.deeper(), Opcodes.INVOKEINTERFACE, function, operands));
      }
    }
    return passed;
  }

  /** A lazy value that is at hand has its initialiser in a field. */
  private @Nullable List<Ref.Part> partsAtHand(Ref function) {
    if (function.found == null || !analysis.library.isLazy(function.type)) {
      return null;
    }
    List<Ref.Part> parts = new ArrayList<>();
    for (Field field : function.type.getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers()) && Classes.isFunction(field.getType())) {
        Value held = analysis.live.field(function.found, field, function.label);
        parts.add(new Ref.Part(field.getType(), held));
      }
    }
    return parts.isEmpty() ? null : parts;
  }
}
