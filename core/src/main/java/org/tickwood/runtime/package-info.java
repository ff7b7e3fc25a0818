/**
 * Binds a plan to code and state, and interprets the result. Its public types are for the engine's
 * other packages, not for users.
 *
 * <p>Whatever generated code calls is a record or a lambda. HotSpot trusts their final fields, so
 * when one sits in a {@code static final} field, its offsets and branches become constants.
 */
@NullMarked
package org.tickwood.runtime;

import org.jspecify.annotations.NullMarked;
