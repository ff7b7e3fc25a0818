/** {@code tickwood run}. */
@NullMarked
package org.tickwood.cli.run;

import org.jspecify.annotations.NullMarked;
