/**
 * The interpreter, and what one agent's run holds: its nodes' state, timers, mail and observers.
 *
 * <p>Whatever generated code calls is a record or a lambda. HotSpot trusts their final fields, so
 * when one sits in a {@code static final} field, its offsets and branches become constants.
 */
@NullMarked
package org.tickwood.engine.ticking;

import org.jspecify.annotations.NullMarked;
