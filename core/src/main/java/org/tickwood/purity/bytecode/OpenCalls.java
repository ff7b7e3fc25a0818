package org.tickwood.purity.bytecode;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.tickwood.purity.bytecode.Ref.Origin;

/**
 * Calls on an object whose class is not known. The declared code is read, and so is that of every
 * subtype that could take its place. An effect in only some of them leaves the call unproven,
 * unless the object is part of the agent, which is checked when it arrives.
 */
final class OpenCalls {
  /** Methods without a result that are not, as a rule, called for an effect. */
  private static final List<String> CHECKS =
      List.of("check", "validate", "verify", "require", "assert", "ensure", "debug", "trace");

  /** One of the pieces of code that a call may run. */
  private static final class Trial {
    final Callee called;
    final Evidence.Scope found = new Evidence.Scope();

    /** It only throws, or passes the call on to others of its type, and so does what they do. */
    boolean isNeutral;

    Trial(Callee called) {
      this.called = called;
    }
  }

  private final Analysis analysis;
  private final Classes classes;
  private final Evidence evidence;
  private final List<Trial> running = new ArrayList<>();
  private final Set<MethodNode> passOn = new HashSet<>();

  OpenCalls(Analysis analysis) {
    this.analysis = analysis;
    this.classes = analysis.classes;
    this.evidence = analysis.evidence;
  }

  Value call(Site site, Callee callee, Ref receiver, List<Value> arguments) {
    Code declared = classes.resolve(callee);
    int access = declared == null ? Classes.accessOf(callee) : declared.method().access;
    boolean isAbstract = (access & Opcodes.ACC_ABSTRACT) != 0;
    if ((access & Opcodes.ACC_FINAL) != 0 || !classes.mayHaveSubclasses(callee.owner())) {
      return analysis.enter(site, callee, Value.of(receiver), arguments);
    }
    Value result = onArrived(site, callee, receiver, arguments);
    if (ObjectMethods.includes(callee)) {
      analysis.memory.noteRead(site, receiver);
      return isAbstract
          ? analysis.unknownResult(site, callee)
          : analysis.enter(site, callee, Value.of(receiver), arguments);
    }
    boolean awaits = !isAbstract && receiver.origin == Origin.AGENT;
    Subtypes.Family family = awaits ? null : analysis.subtypes(site, callee.owner());
    boolean runsDeclared = !isAbstract && (family == null || isInherited(callee, family));
    if (runsDeclared) {
      result = result.or(analysis.enter(site, callee, Value.of(receiver), arguments));
    }
    List<Trial> trials = new ArrayList<>();
    if (family != null) {
      notePassingOn(callee);
      result = result.or(tryClasses(site, callee, receiver, arguments, family, trials));
      for (Subtypes.Maker maker : isAbstract ? family.lambdas() : List.<Subtypes.Maker>of()) {
        Value lambdas =
            analysis.heap.existingLambda(
                receiver.origin, maker.host(), maker.instruction(), receiver.label);
        for (Ref lambda : lambdas.refs) {
          result = result.or(tryObject(site, callee, lambda, arguments, trials));
        }
      }
    }
    if (isAbstract && trials.isEmpty()) {
      return analysis.giveUp(
          site, callee, arguments, "whose implementation is not known until it runs");
    }
    if (family == null && !awaits) {
      evidence.unproven(site, "calls " + callee + ", which a subclass could override");
    }
    judge(callee, trials, !runsDeclared, receiver.origin, isCommand(site, callee, arguments));
    return result;
  }

  /** For an object that is known to be one of these. */
  Value callOneOf(Site site, Callee callee, List<Ref> receivers, List<Value> arguments) {
    List<Trial> trials = new ArrayList<>();
    Value result = Value.NONE;
    for (Ref receiver : receivers) {
      result = result.or(tryObject(site, callee, receiver, arguments, trials));
    }
    Origin origin = receivers.get(0).origin;
    analysis.awaitsAgent |= origin == Origin.AGENT;
    judge(callee, trials, true, origin, isCommand(site, callee, arguments));
    return result;
  }

  /** False for a method of an abstract class that all its subclasses override. */
  private boolean isInherited(Callee callee, Subtypes.Family family) {
    for (Class<?> type : family.classes()) {
      if (inherits(type, callee)) {
        return true;
      }
    }
    return !Modifier.isAbstract(callee.owner().getModifiers())
        || family.classes().isEmpty()
        || !family.lambdas().isEmpty();
  }

  private boolean inherits(Class<?> type, Callee callee) {
    Code declared = classes.resolve(callee);
    Code code = classes.resolve(callee.on(type));
    return declared == null
        ? code == null && !callee.owner().isInterface()
        : code != null
            && code.method().equals(declared.method())
            && !declared.is(Opcodes.ACC_ABSTRACT);
  }

  /** Notes that what arrives matters. An input that has arrived is sure to be called. */
  private Value onArrived(Site site, Callee callee, Ref receiver, List<Value> arguments) {
    analysis.awaitsAgent |= receiver.origin == Origin.AGENT;
    if (receiver.origin != Origin.INPUT || !receiver.label.equals(Heap.INPUT)) {
      return Value.NONE;
    }
    analysis.awaitsInputs = true;
    Value result = Value.NONE;
    for (Ref arrived : analysis.arrivedInput.refs) {
      if (arrived.exact && callee.owner().isAssignableFrom(arrived.type)) {
        result = result.or(analysis.dispatch(site, callee, arrived, arguments));
      }
    }
    return result;
  }

  private void notePassingOn(Callee callee) {
    for (Trial trial : running) {
      Code code = trial.called.name().equals(callee.name()) ? classes.resolve(trial.called) : null;
      if (code != null) {
        passOn.add(code.method());
      }
    }
  }

  /** Classes that inherit one method are tried as one. */
  private Value tryClasses(
      Site site,
      Callee callee,
      Ref receiver,
      List<Value> arguments,
      Subtypes.Family family,
      List<Trial> trials) {
    Set<Object> tried = new HashSet<>();
    Value result = Value.NONE;
    for (Class<?> type : family.classes()) {
      Code code = classes.resolve(callee.on(type));
      boolean declares =
          code != null
              && code.owner() != callee.owner()
              && callee.owner().isAssignableFrom(code.owner());
      Class<?> bound = code != null && declares ? code.owner() : type;
      if (inherits(type, callee) || !tried.add(bound)) {
        continue;
      }
      Trial trial = new Trial(callee.on(bound));
      Evidence.Scope outer = begin(trial, trials);
      if (!analysis.isMarked(site, trial.called)) {
        Value object = analysis.heap.existing(receiver.origin, bound, false, receiver.label);
        result = result.or(analysis.enter(site, trial.called, object, arguments));
      }
      end(outer);
      trial.isNeutral = code != null && (passOn.contains(code.method()) || neverReturns(code));
    }
    return result;
  }

  private Value tryObject(
      Site site, Callee callee, Ref object, List<Value> arguments, List<Trial> trials) {
    Evidence.Scope outer = begin(new Trial(callee), trials);
    Value result = analysis.dispatch(site, callee, object, arguments);
    end(outer);
    return result;
  }

  private Evidence.Scope begin(Trial trial, List<Trial> trials) {
    trials.add(trial);
    running.add(trial);
    return evidence.switchTo(trial.found);
  }

  private void end(Evidence.Scope outer) {
    running.remove(running.size() - 1);
    evidence.switchTo(outer);
  }

  private static boolean neverReturns(Code code) {
    for (AbstractInsnNode at : code.method().instructions) {
      if (Flow.isReturn(at)) {
        return false;
      }
    }
    return code.method().instructions.size() > 0;
  }

  private void judge(
      Callee callee, List<Trial> trials, boolean areAll, Origin origin, boolean isCommand) {
    Evidence.Note effect = null;
    Evidence.Note doubt = null;
    boolean allHaveEffects = areAll;
    boolean anyOnlyReads = false;
    for (Trial trial : trials) {
      effect = effect == null ? trial.found.effect : effect;
      doubt = doubt == null ? trial.found.doubt : doubt;
      allHaveEffects &= trial.found.effect != null || trial.isNeutral;
      anyOnlyReads |= trial.found.effect == null && trial.found.doubt == null && !trial.isNeutral;
    }
    if (effect != null && (allHaveEffects || (areAll && isCommand))) {
      evidence.effect(effect.site(), effect.reason());
    } else if (origin == Origin.AGENT && anyOnlyReads) {
      return;
    } else if (effect != null) {
      evidence.unproven(
          effect.site(),
          "calls " + callee + ", and one of the classes that implement it " + effect.reason());
    } else if (doubt != null) {
      evidence.unproven(doubt.site(), doubt.reason());
    }
  }

  /**
   * Whether nothing but an effect could be the point of a call: it has no result that is used, and
   * is given no new object in which to leave one.
   */
  boolean isCommand(Site site, Callee callee, List<Value> arguments) {
    boolean dropsResult =
        site.instruction() instanceof MethodInsnNode call
            && call.name.equals(callee.name())
            && call.getNext().getOpcode() == Opcodes.POP;
    if (!dropsResult && !callee.descriptor().endsWith(")V")) {
      return false;
    }
    for (String check : CHECKS) {
      if (callee.name().startsWith(check)) {
        return false;
      }
    }
    for (Value argument : arguments) {
      for (Ref ref : argument.refs) {
        if (ref.isFresh() && !ref.type.isRecord() && !analysis.library.isConstant(ref.type)) {
          return false;
        }
      }
    }
    return !callee.isConstructor() && site.framesInLibraries() == 0;
  }
}
