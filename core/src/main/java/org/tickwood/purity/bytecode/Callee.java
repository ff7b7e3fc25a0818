package org.tickwood.purity.bytecode;

/** A method as a call names it. */
record Callee(Class<?> owner, String name, String descriptor) {
  Callee on(Class<?> type) {
    return new Callee(type, name, descriptor);
  }

  boolean isConstructor() {
    return name.equals("<init>");
  }

  boolean isLambdaBody() {
    return name.startsWith("lambda$");
  }

  @Override
  public String toString() {
    String type = Classes.shortName(owner);
    return isConstructor() ? "new " + type : type + "." + name;
  }
}
