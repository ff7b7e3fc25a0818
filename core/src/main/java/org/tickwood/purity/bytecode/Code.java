package org.tickwood.purity.bytecode;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** A method as its class file declares it. */
record Code(Class<?> owner, @Nullable String sourceFile, MethodNode method) {
  /** Whether it has any of these access flags. */
  boolean is(int access) {
    return (method.access & access) != 0;
  }
}
