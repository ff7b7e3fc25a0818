package org.tickwood.purity.bytecode;

import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * A lambda or method reference.
 *
 * @param host the class in which it is written
 * @param method the name of the interface method that it implements
 * @param guessed whether it is only one of several that an object may be
 */
record Lambda(Class<?> host, String method, Handle body, int captures, boolean guessed) {
  static boolean isMadeBy(InvokeDynamicInsnNode instruction) {
    return instruction.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory");
  }

  static Lambda of(Class<?> host, InvokeDynamicInsnNode instruction, boolean guessed) {
    Handle body = (Handle) instruction.bsmArgs[1];
    return new Lambda(
        host, instruction.name, body, Type.getArgumentCount(instruction.desc), guessed);
  }

  Lambda asCertain() {
    return new Lambda(host, method, body, captures, false);
  }
}
