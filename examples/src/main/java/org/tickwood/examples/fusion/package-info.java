/** Two sensors locate one target side by side, and a merge function fuses their estimates. */
@NullMarked
package org.tickwood.examples.fusion;

import org.jspecify.annotations.NullMarked;
