/**
 * The ports that only built-in nodes have. The engine and the prover each implement them, so that
 * both can set up the same rule.
 */
@NullMarked
package org.tickwood.wiring;

import org.jspecify.annotations.NullMarked;
