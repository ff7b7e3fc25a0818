package org.tickwood.prove;

import org.tickwood.plan.Key;

/**
 * All the values between two neighbouring constants, which no comparison with a constant can tell
 * apart. For text it is every string that is not a constant.
 *
 * @param sample the one that stands for them, in a script and in a scenario
 * @param low like {@code high}, it is left out, and infinite for text
 */
record Region(Key key, Object sample, double low, double high) {
  static Object sampleOf(Object value) {
    return value instanceof Region region ? region.sample : value;
  }
}
