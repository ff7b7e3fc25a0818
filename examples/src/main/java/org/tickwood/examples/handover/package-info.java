/** An action that takes time to stop. */
@NullMarked
package org.tickwood.examples.handover;

import org.jspecify.annotations.NullMarked;
