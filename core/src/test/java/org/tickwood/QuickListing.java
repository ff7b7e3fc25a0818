package org.tickwood;

import java.lang.reflect.Method;
import java.util.List;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Speeds up mutation testing, and is off otherwise. PIT starts a JVM for each mutated class, and
 * lists the tests there by running them all on unmutated code. This skips their bodies meanwhile.
 */
public final class QuickListing implements InvocationInterceptor {
  private static final List<String> LISTING =
      List.of(
          "org.pitest.mutationtest.execute.MutationTestMinion",
          "org.pitest.junit5.JUnit5TestUnitFinder");

  @Override
  public void interceptTestMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    List<String> callers =
        StackWalker.getInstance()
            .walk(frames -> frames.map(StackWalker.StackFrame::getClassName).toList());
    if (callers.containsAll(LISTING)) {
      test.skip();
    } else {
      test.proceed();
    }
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    interceptTestMethod(test, call, context);
  }
}
