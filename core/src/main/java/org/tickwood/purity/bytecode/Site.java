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
 */
record Site(
    @Nullable Site caller,
    @Nullable Code code,
    @Nullable AbstractInsnNode instruction,
    int depth,
    boolean guessed) {
  /** Where the engine calls the condition. */
  static final Site ENTRY = new Site(null, null, null, 0, false);

  Site enter(Code callee, AbstractInsnNode at) {
    return new Site(this, callee, at, depth + 1, guessed);
  }

  /** The same place, for a call that has no frame of its own. */
  Site deeper() {
    return new Site(caller, code, instruction, depth + 1, guessed);
  }

  Site asGuess() {
    return new Site(caller, code, instruction, depth, true);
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

  /**
   * How many of the innermost frames are in libraries: code that does not share its first two
   * package names, such as {@code com.example}, with the condition.
   */
  int framesInLibraries() {
    List<StackTraceElement> chain = chain();
    int frames = 0;
    for (StackTraceElement frame : chain) {
      frames = organisation(frame).equals(organisation(chain.get(0))) ? 0 : frames + 1;
    }
    return frames;
  }

  private static String organisation(StackTraceElement frame) {
    String name = frame.getClassName();
    int first = name.indexOf('.');
    return name.substring(0, Math.max(0, Math.max(first, name.indexOf('.', first + 1))));
  }

  /** The compiler's name for a lambda's body ends in a hash that means nothing to its author. */
  private static String methodName(Code code) {
    return code.method().name.startsWith("lambda$") ? "lambda" : code.method().name;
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
