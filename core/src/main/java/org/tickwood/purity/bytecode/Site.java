package org.tickwood.purity.bytecode;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;

/**
 * An instruction, and the calls that led to it.
 *
 * @param guessed whether the way here went through one of several lambdas that cannot be told apart
 * @param filling the innermost cache whose value is being computed here, if any
 */
record Site(
    @Nullable Site caller,
    @Nullable Code code,
    @Nullable AbstractInsnNode instruction,
    int depth,
    boolean guessed,
    @Nullable Filling filling) {
  /** Where the engine calls the condition. */
  static final Site ENTRY = new Site(null, null, null, 0, false, null);

  Site enter(Code callee, AbstractInsnNode at) {
    return new Site(this, callee, at, depth + 1, guessed, filling);
  }

  /** The same place, for a call that has no frame of its own. */
  Site deeper() {
    return new Site(caller, code, instruction, depth + 1, guessed, filling);
  }

  Site asGuess() {
    return new Site(caller, code, instruction, depth, true, filling);
  }

  Site within(Filling inner) {
    return new Site(caller, code, instruction, depth, guessed, inner);
  }

  List<StackTraceElement> chain() {
    List<StackTraceElement> chain = caller == null ? new ArrayList<>() : caller.chain();
    if (code != null) {
      chain.add(
          new StackTraceElement(
              code.owner().getName(), methodName(code), code.sourceFile(), line()));
    }
    return chain;
  }

  /** The methods on the way here, from the condition's own inward. */
  List<Code> methods() {
    List<Code> methods = caller == null ? new ArrayList<>() : caller.methods();
    if (code != null) {
      methods.add(code);
    }
    return methods;
  }

  /**
   * How many of the innermost frames are in libraries: code of another {@linkplain
   * Classes#organisation organisation} than the condition's.
   */
  int framesInLibraries() {
    List<Code> methods = methods();
    String own = methods.isEmpty() ? "" : Classes.organisation(methods.get(0).owner());
    int frames = 0;
    for (Code method : methods) {
      frames = Classes.organisation(method.owner()).equals(own) ? 0 : frames + 1;
    }
    return frames;
  }

  /** The compiler's name for a lambda's body ends in a hash that means nothing to its author. */
  private static String methodName(Code code) {
    return Callee.isLambdaBody(code.method().name) ? "lambda" : code.method().name;
  }

  private int line() {
    for (AbstractInsnNode at = instruction; at != null; at = at.getPrevious()) {
      if (at instanceof LineNumberNode number) {
        return number.line;
      }
    }
    return -1;
  }
}
