package org.tickwood.testkit;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.Permit;
import org.tickwood.node.RuleSetup;

/**
 * The setup of a rule that is being checked. The rule is the root there, and a halt of the whole
 * tree tidies up more than a parent's halt does. This setup keeps that from hiding a fault.
 */
record WatchedSetup(RuleSetup real, UnaryOperator<Permit> watch) implements InvocationHandler {
  static RuleSetup of(RuleSetup real, UnaryOperator<Permit> watch) {
    Class<?>[] types = {RuleSetup.class};
    return (RuleSetup)
        Proxy.newProxyInstance(types[0].getClassLoader(), types, new WatchedSetup(real, watch));
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments)
      throws Throwable {
    if (method.getName().equals("memoryUntilTreeHalts")) {
      return real.memory();
    }
    try {
      Object handle = method.invoke(real, arguments);
      return handle instanceof Permit permit ? watch.apply(permit) : handle;
    } catch (InvocationTargetException wrapped) {
      throw wrapped.getTargetException();
    }
  }
}
