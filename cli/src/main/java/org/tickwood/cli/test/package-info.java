/** {@code tickwood test}. */
@NullMarked
package org.tickwood.cli.test;

import org.jspecify.annotations.NullMarked;
