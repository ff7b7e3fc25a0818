package org.tickwood.purity.bytecode;

import java.lang.reflect.Method;
import org.objectweb.asm.Type;

/** A method as a call names it. */
record Callee(Class<?> owner, String name, String descriptor) {
  static Callee of(Class<?> owner, Method method) {
    return new Callee(owner, method.getName(), Type.getMethodDescriptor(method));
  }

  Callee on(Class<?> type) {
    return new Callee(type, name, descriptor);
  }

  boolean isConstructor() {
    return name.equals("<init>");
  }

  boolean isLambdaBody() {
    return isLambdaBody(name);
  }

  /** Java's compiler calls it {@code lambda$test$0}, and Kotlin's {@code test$lambda$0}. */
  static boolean isLambdaBody(String name) {
    return name.contains("lambda$");
  }

  @Override
  public String toString() {
    String type = Classes.shortName(owner);
    return isConstructor() ? "new " + type : type + "." + name;
  }
}
