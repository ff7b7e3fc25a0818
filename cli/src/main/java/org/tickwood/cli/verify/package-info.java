/** {@code tickwood verify}. */
@NullMarked
package org.tickwood.cli.verify;

import org.jspecify.annotations.NullMarked;
