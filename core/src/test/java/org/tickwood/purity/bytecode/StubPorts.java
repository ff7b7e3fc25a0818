package org.tickwood.purity.bytecode;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.function.Function;
import org.tickwood.node.Condition;
import org.tickwood.node.ConditionPorts;
import org.tickwood.purity.Verdict;

/** Ports with no engine behind them, for conditions that are verified but never run. */
final class StubPorts implements InvocationHandler {
  private StubPorts() {}

  static ConditionPorts create() {
    return (ConditionPorts) stub(ConditionPorts.class);
  }

  static Verdict verify(Function<ConditionPorts, Condition> factory) {
    return new Verifier().verify(factory.apply(create()));
  }

  private static Object stub(Class<?> type) {
    return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, new StubPorts());
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) {
    return method.getReturnType().isInterface() ? stub(method.getReturnType()) : null;
  }
}
