package org.tickwood.node;

import java.io.Serializable;

/**
 * A question about an agent, which must have no side effects. It is {@link Serializable} only so
 * that the code of a lambda can be found and verified.
 */
@FunctionalInterface
public interface Condition extends Serializable {
  boolean test(View view);
}
