/** A courier that is saved and reloaded on its way, {@code examples/saving/courier.xml}. */
@NullMarked
package org.tickwood.examples.saving;

import org.jspecify.annotations.NullMarked;
