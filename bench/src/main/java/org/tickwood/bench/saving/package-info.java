/** Saving, restoring and reloading many agents. */
@NullMarked
package org.tickwood.bench.saving;

import org.jspecify.annotations.NullMarked;
