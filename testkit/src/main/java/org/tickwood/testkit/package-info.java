/** Assertions for what the verifier cannot prove about a condition. */
@NullMarked
package org.tickwood.testkit;

import org.jspecify.annotations.NullMarked;
