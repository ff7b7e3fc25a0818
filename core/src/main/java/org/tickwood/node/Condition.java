package org.tickwood.node;

import java.io.Serializable;

/**
 * A test that returns true or false, and must have no side effects. It is {@link Serializable} only
 * so that the code of a lambda can be found and verified.
 */
@FunctionalInterface
public interface Condition extends Serializable {
  boolean test(View view);
}
